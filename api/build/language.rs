//! Joins the field `language` of each request and answer to the traits of src/language.rs.

use prost_reflect::{MessageDescriptor, ServiceDescriptor};

pub fn generate(service: &ServiceDescriptor) -> String {
    let implement = |name, message: MessageDescriptor, body| {
        let body = if message.get_field_by_name("language").is_some() { body } else { "" };
        format!("impl {name} for pb::{} {{ {body} }}\n", message.name())
    };
    let ask = "fn language_tag(&self) -> &str { &self.language }";
    let tell = "fn set_language(&mut self, locale: Locale) { self.language = Some(locale.tag().into()); }";
    let both = service.methods().map(|method| {
        implement("AsksLanguage", method.input(), ask) + &implement("TellsLanguage", method.output(), tell)
    });
    both.collect()
}
