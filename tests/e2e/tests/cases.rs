//! Inputs on which other chess software has gone wrong, on every wire. The cases are model-written after public bug
//! reports, and checked against python-chess wherever it can judge.

use arbiter_e2e::{Server, assert_matches, cases};

#[test]
fn every_case_gets_the_right_answer() {
    let (server, cases) = (Server::start(), cases(include_str!("cases.jsonl")));
    assert!(cases.len() >= 59);
    for case in cases {
        println!("{}", case["about"]);
        assert_matches(&server.call_everywhere(case["call"].as_str().unwrap(), &case["request"]), &case["expect"]);
    }
}

/// These spell their requests as people do, which only REST takes.
#[test]
fn games_are_read_and_written_as_they_really_come() {
    let (server, cases) = (Server::start(), cases(include_str!("cases-input.jsonl")));
    assert!(cases.len() >= 21);
    for case in cases {
        println!("{}", case["about"]);
        assert_matches(&server.post(case["call"].as_str().unwrap(), case["request"].clone()), &case["expect"]);
    }
}
