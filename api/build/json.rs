//! Generates `ToJson` for every message, and `Fields` for those that callers send. See src/json.

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use prost_reflect::{EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor, OneofDescriptor, ServiceDescriptor};

pub fn generate(service: &ServiceDescriptor) -> String {
    let (pool, package) = (service.parent_pool(), service.package_name());
    let mut sent: Vec<MessageDescriptor> = Vec::new();
    let mut pending: Vec<MessageDescriptor> = service.methods().map(|method| method.input()).collect();
    while let Some(message) = pending.pop() {
        if !sent.contains(&message) {
            pending.extend(message.fields().filter_map(|field| field.kind().as_message().cloned()));
            sent.push(message);
        }
    }
    let readers = sent.iter().map(reader);
    let writers = pool.all_messages().filter(|each| each.package_name() == package).map(|each| writer(&each));
    let enums = pool.all_enums().filter(|each| each.package_name() == package).map(|each| enumeration(&each));
    enums.chain(writers).chain(readers).collect()
}

fn is_plain(message: &MessageDescriptor) -> bool {
    matches!(
        message.full_name(),
        "arbiter.v1.Move" | "arbiter.v1.Castling" | "arbiter.v1.Explosion" | "arbiter.v1.ErrorDetail"
    )
}

fn rust_type(message: &MessageDescriptor) -> String {
    format!("{}::{}", if is_plain(message) { "arbiter_proto::v1" } else { "pb" }, message.name())
}

/// The oneof that `field` is part of. The one that protobuf makes up for an `optional` field does not count.
fn oneof(field: &FieldDescriptor) -> Option<OneofDescriptor> {
    field.containing_oneof().filter(|oneof| !oneof.is_synthetic())
}

fn oneof_variant(field: &FieldDescriptor, oneof: &OneofDescriptor) -> String {
    let module = field.parent_message().name().to_snake_case();
    format!("pb::r#{module}::{}::{}", oneof.name().to_upper_camel_case(), field.name().to_upper_camel_case())
}

fn enumeration(enumeration: &EnumDescriptor) -> String {
    let name = enumeration.name().to_shouty_snake_case();
    let values: Vec<_> = enumeration.values().map(|value| (value.number(), value.name().to_owned())).collect();
    format!("pub static {name}: Enumeration = Enumeration {{ prefix: \"{name}_\", values: &{values:?} }};\n")
}

fn writer(message: &MessageDescriptor) -> String {
    let member = |field: FieldDescriptor| {
        let key = format!("b{:?}", format!(",\"{}\":", field.json_name()));
        let write = match field.kind() {
            Kind::Enum(named) if field.is_list() => {
                format!(
                    "crate::json::write::list(value, out, |each, out| {}.write(*each, out))",
                    named.name().to_shouty_snake_case()
                )
            }
            Kind::Enum(named) => format!("{}.write(*value, out)", named.name().to_shouty_snake_case()),
            _ => "value.write_json(out)".to_owned(),
        };
        let binding = match oneof(&field) {
            Some(oneof) => format!("if let Some({}(value)) = &self.r#{}", oneof_variant(&field, &oneof), oneof.name()),
            None if field.supports_presence() => format!("if let Some(value) = &self.r#{}", field.name()),
            None => format!("let value = &self.r#{};", field.name()),
        };
        format!("{binding} {{ out.extend_from_slice({key}); {write}; }}\n")
    };
    let room = |field: FieldDescriptor| {
        let key = field.json_name().len() + 4;
        match oneof(&field) {
            Some(oneof) => format!(
                "if let Some({}(value)) = &self.r#{} {{ {key} + value.json_room() }} else {{ 0 }}",
                oneof_variant(&field, &oneof),
                oneof.name()
            ),
            None if field.supports_presence() => {
                format!("self.r#{}.as_ref().map_or(0, |value| {key} + value.json_room())", field.name())
            }
            None => format!("{key} + self.r#{}.json_room()", field.name()),
        }
    };
    let rooms: String = message.fields().map(|field| format!(" + ({})", room(field))).collect();
    let members: String = message.fields().map(member).collect();
    format!(
        "impl ToJson for {} {{ fn write_json(&self, out: &mut Vec<u8>) {{ enclose(*b\"{{}}\", out, |out| {{ {members} }}) }}\n\
         #[inline] fn json_room(&self) -> usize {{ 2{rooms} }} }}\n",
        rust_type(message)
    )
}

fn reader(message: &MessageDescriptor) -> String {
    let (mut fields, mut slots) = (String::new(), String::new());
    for (index, field) in message.fields().enumerate() {
        let place = match oneof(&field) {
            Some(oneof) => format!(
                "match self.r#{}.insert({1}(Default::default())) {{ {1}(value) => value, _ => unreachable!() }}",
                oneof.name(),
                oneof_variant(&field, &oneof)
            ),
            None if field.is_list() => format!("self.r#{}.push_mut(Default::default())", field.name()),
            None if field.supports_presence() => format!("self.r#{}.insert(Default::default())", field.name()),
            None => format!("&mut self.r#{}", field.name()),
        };
        let slot = match field.kind() {
            Kind::String => format!("Slot::Text({place})"),
            Kind::Enum(named) => format!("Slot::Choice({place}, &{})", named.name().to_shouty_snake_case()),
            Kind::Message(_) => format!("Slot::Message({place})"),
            _ => format!("Slot::Scalar({place})"),
        };
        slots += &format!("{index} => {slot},\n");
        // The members of a oneof share a bit, so that giving two counts as giving one twice.
        let first = oneof(&field).and_then(|oneof| oneof.fields().next()).unwrap_or(field.clone());
        let bit = message.fields().position(|each| each == first).expect("the field is the message's");
        let within =
            field.kind().as_message().map(|inner| format!("Some(|| {}::default().fields())", rust_type(inner)));
        let within = within.unwrap_or("None".into());
        fields += &format!(
            "Field {{ json_name: {:?}, name: {:?}, is_list: {}, bit: 1 << {bit}, number: {}, within: {within} }},\n",
            field.json_name(),
            field.name(),
            field.is_list(),
            field.number()
        );
    }
    format!(
        "impl Fields for {} {{ fn fields(&self) -> &'static [Field] {{ &[{fields}] }}\n\
         fn slot(&mut self, index: usize) -> Slot<'_> {{ match index {{ {slots} _ => unreachable!() }} }} }}\n",
        rust_type(message)
    )
}
