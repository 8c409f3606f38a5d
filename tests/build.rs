//! Sets `cfg(test_data)` when the public test data is at hand. Without it, the tests that need it show as ignored.

fn main() {
    println!("cargo::rerun-if-env-changed=ARBITER_TEST_DATA");
    println!("cargo::rustc-check-cfg=cfg(test_data)");
    if std::env::var_os("ARBITER_TEST_DATA").is_some() {
        println!("cargo::rustc-cfg=test_data");
    }
}
