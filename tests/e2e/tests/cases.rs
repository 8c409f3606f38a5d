//! Inputs on which other chess software has gone wrong, on every wire.

use arbiter_e2e::{Server, assert_matches, shared_cases};

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn every_shared_case_gets_the_right_answer() {
    let (server, cases) = (Server::start(), shared_cases());
    assert!(cases.len() >= 59);
    for case in cases {
        println!("{}", case["about"]);
        assert_matches(&server.call_everywhere(case["call"].as_str().unwrap(), &case["request"]), &case["expect"]);
    }
}
