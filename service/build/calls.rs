//! Joins each method of the proto to the generic handlers of both wires.

use arbiter_proto::ROUTES;
use heck::ToSnakeCase;
use prost_reflect::ServiceDescriptor;

pub fn generate(service: &ServiceDescriptor) -> String {
    let (mut entries, mut methods) = (String::new(), String::new());
    for (index, (method, route)) in service.methods().zip(ROUTES).enumerate() {
        let (name, function) = (method.name(), method.name().to_snake_case());
        let (request, response) = (format!("pb::{}", method.input().name()), format!("pb::{}", method.output().name()));
        let (shape, handler, input, output) = match (method.is_client_streaming(), method.is_server_streaming()) {
            (false, false) => ("Unary", "unary", request.clone(), response.clone()),
            (false, true) => ("Streamed", "streamed", request.clone(), format!("Answers<{response}>")),
            _ => ("Duplex", "duplex", format!("tonic::Streaming<{request}>"), format!("Answers<{response}>")),
        };
        if method.is_server_streaming() {
            methods += &format!("type {name}Stream = {output};\n");
        }
        methods += &format!(
            "async fn {function}(&self, request: tonic::Request<{input}>) \
             -> Result<tonic::Response<{output}>, tonic::Status> {{ self.{handler}(request).await }}\n"
        );
        let rest = match route.response_body {
            _ if route.rest_path.is_empty() => "None".to_owned(),
            _ if method.is_server_streaming() => {
                format!("Some(|input| Box::pin(rest::streamed::<{request}>(input)))")
            }
            _ => format!(
                "Some(|input| Box::pin(rest::unary::<{request}>(input, |answer| Box::new(answer).into_rest_body())))"
            ),
        };
        entries += &format!(
            "Method {{ route: &ROUTES[{index}], shape: Shape::{shape}, \
             max_bytes: <{request} as Request>::MAX_BYTES, rest: {rest} }},\n"
        );
    }
    format!(
        "pub static METHODS: &[Method] = &[{entries}];\n\
         #[tonic::async_trait]\nimpl pb::rules_service_server::RulesService for Handlers {{\n{methods}}}"
    )
}
