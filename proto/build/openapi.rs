//! Writes the OpenAPI document, with the comments of the .proto files as its descriptions.

use prost_reflect::{
    DescriptorPool, EnumDescriptor, FieldDescriptor, FileDescriptor, Kind, MessageDescriptor, ServiceDescriptor,
};
use serde_json::{Map, Value, json};

use crate::route::Route;

pub fn document(service: &ServiceDescriptor, routes: &[Route]) -> Value {
    let pool = service.parent_pool();
    let routes = || routes.iter().filter(|route| !route.path.is_empty());
    let mut schemas = Schemas::default();
    // Answers come first. A message that callers send too gets a second schema, in which any field may be left out.
    for route in routes().filter(|route| route.response_body.is_none()) {
        schemas.add(&route.method.output(), Role::Answer);
    }
    schemas.add(&pool.get_message_by_name("arbiter.v1.ErrorDetail").expect("ErrorDetail is defined"), Role::Answer);
    schemas.answers = schemas.by_name.keys().cloned().collect();
    for route in routes().filter(|route| route.post) {
        schemas.add(&route.method.input(), Role::Request);
    }
    let enums = pool.all_enums().filter(|each| each.package_name() == service.package_name());
    schemas.by_name.extend(enums.map(|each| (each.name().to_owned(), enumeration(&each))));

    let error = json!({"type": "object", "required": ["error"], "properties": {"error": reference("ErrorDetail")}});
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Arbiter",
            "version": env!("CARGO_PKG_VERSION"),
            "description": comment(&service.parent_file(), service.path()),
            "license": {"name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE")},
        },
        "servers": [{"url": "/"}],
        "security": [{}, {"bearer": []}, {"apiKey": []}],
        "paths": routes().map(|route| (route.path.clone(), operations(route))).collect::<Map<_, _>>(),
        "components": {
            "schemas": schemas.by_name,
            "responses": {
                "Error": {"description": "The call was refused.", "content": {"application/json": {"schema": error}}},
            },
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer"},
                "apiKey": {"type": "apiKey", "in": "header", "name": "x-api-key"},
            },
        },
    })
}

fn operations(route: &Route) -> Value {
    let method = &route.method;
    let answer = reference(method.output().name());
    let content = match &route.response_body {
        Some((_, media_type)) => json!({*media_type: {"schema": {"type": "string"}}}),
        None if method.is_server_streaming() => {
            json!({"application/json": {"schema": {"type": "array", "items": answer}}})
        }
        None => json!({"application/json": {"schema": answer}}),
    };
    let error = json!({"$ref": "#/components/responses/Error"});
    let description = comment(&method.parent_file(), method.path());
    let operation = |id: String, key: &str, input: Value| {
        json!({
            "operationId": id,
            "summary": method.name(),
            "description": description,
            key: input,
            "responses": {"200": {"description": "The answer.", "content": content}, "4XX": error, "5XX": error},
        })
    };
    let mut operations = Map::new();
    if route.post {
        let body =
            json!({"required": true, "content": {"application/json": {"schema": reference(method.input().name())}}});
        operations.insert("post".into(), operation(method.name().into(), "requestBody", body));
    }
    if route.get {
        let parameters = method.input().fields().map(|field| parameter(&field)).collect();
        operations.insert("get".into(), operation(format!("{}Get", method.name()), "parameters", parameters));
    }
    operations.into()
}

fn parameter(field: &FieldDescriptor) -> Value {
    let description = comment(&field.parent_file(), field.path());
    json!({"name": field.json_name(), "in": "query", "required": is_required(field), "description": description, "schema": schema(field, |inner| inner.name().into())})
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Request,
    Answer,
}

#[derive(Default)]
struct Schemas {
    by_name: Map<String, Value>,
    /// The messages that answers hold.
    answers: Vec<String>,
}

impl Schemas {
    fn name(&self, message: &MessageDescriptor, role: Role) -> String {
        let is_second = role == Role::Request && self.answers.iter().any(|name| name == message.name());
        format!("{}{}", message.name(), if is_second { "Input" } else { "" })
    }

    /// Adds `message` and every message within it.
    fn add(&mut self, message: &MessageDescriptor, role: Role) {
        let name = self.name(message, role);
        if self.by_name.contains_key(&name) {
            return;
        }
        let always_there = |field: &FieldDescriptor| match role {
            Role::Request => is_required(field),
            Role::Answer => field.containing_oneof().is_none(),
        };
        let property = |field: FieldDescriptor| {
            (
                field.json_name().to_owned(),
                described(schema(&field, |inner| self.name(inner, role)), comment(&field.parent_file(), field.path())),
            )
        };
        let object = json!({
            "type": "object",
            "required": message.fields().filter(always_there).map(|field| field.json_name().to_owned()).collect::<Value>(),
            "properties": message.fields().map(property).collect::<Map<_, _>>(),
        });
        self.by_name.insert(name, described(object, comment(&message.parent_file(), message.path())));
        for inner in message.fields().filter_map(|field| field.kind().as_message().cloned()) {
            self.add(&inner, role);
        }
    }
}

fn enumeration(enumeration: &EnumDescriptor) -> Value {
    let file = enumeration.parent_file();
    let mut description = comment(&file, enumeration.path());
    for value in enumeration.values() {
        let meaning = comment(&file, value.path());
        if !meaning.is_empty() {
            description += &format!("\n- `{}`: {meaning}", value.name());
        }
    }
    let names: Value = enumeration.values().map(|value| value.name().to_owned()).collect();
    described(json!({"type": "string", "enum": names}), description.trim().to_owned())
}

fn schema(field: &FieldDescriptor, name: impl Fn(&MessageDescriptor) -> String) -> Value {
    let item = match field.kind() {
        // With these, the first try in an API browser is a call that works.
        Kind::String if field.name() == "fen" && is_required(field) => {
            json!({"type": "string", "examples": ["startpos"]})
        }
        Kind::String if field.name() == "move" && is_required(field) => json!({"type": "string", "examples": ["e4"]}),
        Kind::String => json!({"type": "string"}),
        Kind::Bytes => json!({"type": "string", "contentEncoding": "base64"}),
        Kind::Bool => json!({"type": "boolean"}),
        Kind::Uint32 => json!({"type": "integer", "minimum": 0, "maximum": u32::MAX}),
        Kind::Int32 | Kind::Sint32 => json!({"type": "integer", "format": "int32"}),
        Kind::Enum(named) => reference(named.name()),
        Kind::Message(inner) => reference(&name(&inner)),
        other => panic!("{} has the type {other:?}, which has no JSON form here", field.full_name()),
    };
    if field.is_list() { json!({"type": "array", "items": item}) } else { item }
}

fn is_required(field: &FieldDescriptor) -> bool {
    comment(&field.parent_file(), field.path()).starts_with("Required")
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

fn described(mut schema: Value, description: String) -> Value {
    if !description.is_empty() {
        schema["description"] = description.into();
    }
    schema
}

/// The comments of the item at `path`, on one line, and with fields named as JSON names them.
fn comment(file: &FileDescriptor, path: &[i32]) -> String {
    let locations = file.file_descriptor_proto().source_code_info.iter().flat_map(|info| &info.location);
    let comments =
        locations.filter(|at| at.path == path).flat_map(|at| [at.leading_comments(), at.trailing_comments()]);
    let text = comments.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    text.split_inclusive(['`', '.']).map(|part| in_json(file.parent_pool(), part)).collect()
}

/// Turns the part of a comment that is a field's name and the mark after it, as in "draw_policy`", into "drawPolicy`".
fn in_json(pool: &DescriptorPool, part: &str) -> String {
    let name = part.trim_end_matches(['`', '.']);
    let is_snake_case = name.contains('_') && !name.contains(' ');
    match pool.all_messages().filter(|_| is_snake_case).find_map(|message| message.get_field_by_name(name)) {
        Some(field) => part.replace(name, field.json_name()),
        None => part.to_owned(),
    }
}
