//! Scenarios written as a request and the members of its answer that matter.

use serde_json::Value;

/// The cases in `text`. Each line is `{about, call, request, expect}`: POST `request` to `/v1/{call}`.
pub fn cases(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).expect("each line is JSON")).collect()
}

/// An object in `expected` lists only the members that matter, a list is matched item by item, and `null` is absence.
#[track_caller]
pub fn assert_matches(answer: &Value, expected: &Value) {
    assert!(matches(answer, expected), "expected {expected}\nbut got  {answer}");
}

fn matches(answer: &Value, expected: &Value) -> bool {
    match (answer, expected) {
        (Value::Object(_), Value::Object(members)) => members.iter().all(|(name, value)| matches(&answer[name], value)),
        (Value::Array(items), Value::Array(wanted)) => {
            items.len() == wanted.len() && items.iter().zip(wanted).all(|(item, wanted)| matches(item, wanted))
        }
        _ => answer == expected,
    }
}
