//! Generates a constant for each field of `Move` and of the messages within it. See src/compact_move.

use heck::ToShoutySnakeCase;
use prost_reflect::{FieldDescriptor, MessageDescriptor};

pub fn generate(message: &MessageDescriptor) -> String {
    let constants = |field: FieldDescriptor| {
        let (name, number) = (field.name().to_shouty_snake_case(), field.number());
        let (json, is_optional) = (format!(",\"{}\":", field.json_name()), field.supports_presence());
        let within = field.kind().as_message().map(generate).unwrap_or_default();
        format!(
            "pub const {name}: Key<{}> = Key {{ number: {number}, json: *b{json:?}, is_optional: {is_optional} }};\n{within}",
            json.len()
        )
    };
    message.fields().map(constants).collect()
}
