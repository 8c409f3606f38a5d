//! Joins each method of the proto, and each member of `Call`, to its function in src/calls.

use arbiter_proto::ROUTES;
use heck::ToUpperCamelCase;
use prost_reflect::{MessageDescriptor, ServiceDescriptor};

/// `METHODS`, for src/table.rs.
pub fn methods(service: &ServiceDescriptor) -> String {
    let (mut entries, mut responses) = (String::new(), String::new());
    for (index, (method, route)) in service.methods().zip(ROUTES).enumerate() {
        let (name, request) = (method.name(), format!("pb::{}", method.input().name()));
        let shape = match (method.is_client_streaming(), method.is_server_streaming()) {
            (false, false) => "Unary",
            (false, true) => "Streamed",
            (true, _) => "Duplex",
        };
        entries += &format!(
            "Method {{ name: {name:?}, route: &ROUTES[{index}], shape: Shape::{shape}(|input| Ok(read::<{request}>(input)?)), \
             max_bytes: <{request} as Request>::MAX_BYTES }},\n"
        );
        let body = route.response_body.map_or(String::new(), |(field, _)| {
            format!("fn into_rest_body(self) -> Vec<u8> {{ self.{field}.into_bytes() }}")
        });
        responses += &format!("impl Response for pb::{} {{ {body} }}\n", method.output().name());
    }
    format!("/// Every call, in the order of the proto.\npub static METHODS: &[Method] = &[{entries}];\n{responses}")
}

/// What src/calls/batch.rs needs to know of the members of `Call`. `Answer` must have members of the same names.
pub fn batched(call: &MessageDescriptor) -> String {
    let (mut methods, mut costs, mut answers) = (String::new(), String::new(), String::new());
    for member in call.fields() {
        let kind = member.name().to_upper_camel_case();
        methods += &format!("Self::{kind}(_) => {kind:?},\n");
        costs += &format!("Self::{kind}(request) => request.cost(),\n");
        answers += &format!(
            "Self::{kind}(request) => request.answer_as_asked(limits).map(|answer| pb::answer::Kind::{kind}(answer.into())),\n"
        );
    }
    let mut names: Vec<String> = call.fields().map(|member| member.json_name().to_owned()).collect();
    let last = names.pop().expect("Call has members");
    format!(
        "impl pb::call::Kind {{\n\
         const CHOICES: &str = \"{} or {last}\";\n\
         fn method(&self) -> &'static str {{ match self {{ {methods} }} }}\n\
         fn cost(&self) -> u32 {{ match self {{ {costs} }} }}\n\
         #[allow(clippy::useless_conversion, reason = \"only some answers are boxed\")]\n\
         fn answer(&self, limits: &Limits) -> Result<pb::answer::Kind, Unanswered> {{ match self {{ {answers} }} }} }}",
        names.join(", ")
    )
}
