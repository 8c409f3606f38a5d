//! Compiles the .proto files, without protoc, and generates the types, the routes and the OpenAPI document.

mod language;
mod openapi;
mod route;

use std::{env, error::Error, fs, path::PathBuf};

use route::Route;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=arbiter");
    println!("cargo::rerun-if-changed=google");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut compiler = protox::Compiler::new(["."])?;
    compiler.include_imports(true).include_source_info(true).open_file("arbiter/v1/rules.proto")?;

    // `file_descriptor_set` drops the google.api.http options; the encoded form and the pool keep them.
    let descriptors = compiler.encode_file_descriptor_set();
    fs::write(out.join("descriptors.bin"), &descriptors)?;
    tonic_prost_build::configure()
        .build_server(false)
        .build_transport(false)
        .build_client(env::var_os("CARGO_FEATURE_GRPC").is_some())
        .compile_fds(compiler.file_descriptor_set())?;
    pbjson_build::Builder::new().register_descriptors(&descriptors)?.emit_fields().build(&[".arbiter"])?;

    let pool = compiler.descriptor_pool();
    let service = pool.get_service_by_name("arbiter.v1.RulesService").ok_or("the service is missing")?;
    let routes: Vec<Route> = service.methods().map(Route::new).collect();
    fs::write(out.join("routes.rs"), format!("[{}]", routes.iter().map(Route::to_rust).collect::<String>()))?;
    fs::write(out.join("openapi.json"), openapi::document(&service, &routes).to_string())?;
    let call = pool.get_message_by_name("arbiter.v1.Call").ok_or("Call is missing")?;
    fs::write(out.join("language.rs"), language::generate(&service, &call))?;
    Ok(())
}
