//! Reads a method's `google.api.http` option.

use prost_reflect::{DynamicMessage, MethodDescriptor, Value};

pub struct Route {
    pub method: MethodDescriptor,
    pub path: String,
    pub get: bool,
    pub post: bool,
    pub response_body: Option<(String, &'static str)>,
}

impl Route {
    pub fn new(method: MethodDescriptor) -> Self {
        let option = method.parent_pool().get_extension_by_name("google.api.http").expect("the option is imported");
        let rule = method.options().get_extension(&option).into_owned();
        let mut route = Self { method, path: String::new(), get: false, post: false, response_body: None };
        route.bind(rule.as_message().expect("the option is an HttpRule"));
        route
    }

    fn bind(&mut self, rule: &DynamicMessage) {
        let field = |name| rule.get_field_by_name(name).expect("HttpRule has the field");
        let text = |name| field(name).as_str().filter(|text| !text.is_empty()).map(str::to_owned);
        self.get |= text("get").is_some();
        self.post |= text("post").is_some();
        if let Some(path) = text("get").or(text("post")) {
            assert!(self.path.is_empty() || self.path == path, "{} must have one path", self.method.name());
            self.path = path;
        }
        if let Some(name) = text("response_body") {
            assert!(self.path.ends_with(".svg"), "no media type is known for {}", self.path);
            self.response_body = Some((name, "image/svg+xml"));
        }
        for binding in field("additional_bindings").as_list().into_iter().flatten().filter_map(Value::as_message) {
            self.bind(binding);
        }
    }

    pub fn to_rust(&self) -> String {
        let Self { method, path, get, post, response_body } = self;
        let grpc_path = format!("/{}/{}", method.parent_service().full_name(), method.name());
        format!(
            "Route {{ grpc_path: {grpc_path:?}, rest_path: {path:?}, get: {get}, post: {post}, \
             response_body: {response_body:?} }},"
        )
    }
}
