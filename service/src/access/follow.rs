//! Follows files that may be replaced while the server runs.

use std::time::Duration;

/// Calls `apply` whenever `read` gives something other than what was last applied, at first `applied`. A change counts
/// once it has been read twice, so that a file caught half-written does not.
pub async fn follow<T: PartialEq + Clone>(mut applied: T, read: impl Fn() -> T, apply: impl Fn(&T)) {
    let mut last = applied.clone();
    loop {
        tokio::time::sleep(Duration::from_millis(500)).await;
        let found = read();
        if found == last && found != applied {
            apply(&found);
            applied.clone_from(&found);
        }
        last = found;
    }
}
