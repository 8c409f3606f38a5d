//! A bad setting stops the start, with a message that names it.

use std::process::Command;

fn refusal(arguments: &[&str], variables: &[(&str, &str)]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_arbiter-server"))
        .envs([("ARBITER_LISTEN", "127.0.0.1:0"), ("ARBITER_METRICS_LISTEN", "off")])
        .args(arguments)
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_bad_flag_is_named() {
    let not_pem = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    for arguments in [
        &["--listen", "8080"][..],
        &["--workers", "0"],
        &["--idle-timeout", "soon"],
        &["--header-timeout", "0s"],
        &["--log-format", "xml"],
        &["--cors-origins", "example.org"],
        &["--cors-origins", "https://*.example.org"],
        &["--quota", "10"],
        &["--api-keys-file", "no-such-file"],
        &["--api-keys-file", not_pem],
        &["--tls-cert", not_pem],
        &["--tls-cert", not_pem, "--tls-key", not_pem],
    ] {
        let message = refusal(arguments, &[]);
        assert!(message.contains(arguments[0]), "{arguments:?}: {message}");
    }
}

#[test]
fn a_bad_variable_is_named() {
    for variable in [
        ("ARBITER_MAX_CALLS", "many"),
        ("ARBITER_PUBLIC_DIAGRAMS", "perhaps"),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", "localhost:4317"),
    ] {
        let message = refusal(&[], &[variable]);
        assert!(message.contains(variable.0), "{variable:?}: {message}");
    }
}

#[test]
fn a_port_in_use_is_named() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    assert!(refusal(&["--metrics-listen", &address], &[]).contains(&format!("--metrics-listen {address}")));
}

#[test]
fn every_flag_has_its_variable_and_is_in_the_manual() {
    let help = Command::new(env!("CARGO_BIN_EXE_arbiter-server")).arg("--help").output().unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/operating.md")).unwrap();
    let flags: Vec<&str> = help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next()).collect();
    assert!(flags.len() > 20);
    for flag in flags {
        assert!(help.contains(&format!("ARBITER_{}=", flag.to_uppercase().replace('-', "_"))), "--{flag}");
        assert!(manual.contains(&format!("`--{flag}`")), "--{flag}");
    }
}
