//! Implements `DefaultLanguage` for each request, and for the calls within a batch.

use prost_reflect::{MessageDescriptor, ServiceDescriptor};

pub fn generate(service: &ServiceDescriptor, call: &MessageDescriptor) -> String {
    let implement = |name: &str, body: &str| {
        format!("impl DefaultLanguage for v1::{name} {{ fn default_language(&mut self, _tag: &str) {{ {body} }} }}\n")
    };
    let requests = service.methods().map(|method| method.input()).map(|request| {
        let has = |field| request.get_field_by_name(field).is_some();
        let body = match ["language", "calls", "call"].into_iter().find(|field| has(field)) {
            Some("language") => "if self.language.is_empty() { _tag.clone_into(&mut self.language); }".into(),
            Some(calls) => format!("self.{calls}.iter_mut().for_each(|call| call.default_language(_tag));"),
            None => String::new(),
        };
        implement(request.name(), &body)
    });
    // A member's type is its own name in Rust, with `Request` after it.
    let arms = call.fields().filter_map(|member| {
        let name = member.kind().as_message()?.name().strip_suffix("Request")?.to_owned();
        Some(format!("Some(v1::call::Kind::{name}(request)) => request.default_language(_tag),"))
    });
    String::from_iter(requests)
        + &implement("Call", &format!("match &mut self.kind {{ {} None => {{}} }}", String::from_iter(arms)))
}
