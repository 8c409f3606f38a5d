//! Ends a connection that is stalled, old or surplus, and every connection at shutdown.

use std::{rc::Rc, time::Duration};

use tokio::{
    sync::{oneshot, watch},
    time::{Instant, sleep},
};

use super::activity::{Activity, Phase};
use crate::settings::Settings;

/// How long a connection past the cap may stay.
pub const SURPLUS_LIFE: Duration = Duration::from_secs(1);

/// How long a connection that is to close stays open for a request that may be on its way.
const LAST_CALL: Duration = Duration::from_millis(250);

/// Sends `close` when the connection should finish its calls and go, and returns when it must be cut.
pub async fn watch_over(
    settings: &Settings,
    activity: Rc<Activity>,
    is_surplus: bool,
    mut draining: watch::Receiver<bool>,
    close: oneshot::Sender<()>,
) {
    let life = if is_surplus { SURPLUS_LIFE } else { settings.max_connection_age.mul_f64(0.9 + fastrand::f64() / 5.0) };
    let is_stalled = tokio::select! {
        () = stalled(settings, &activity) => true,
        () = sleep(life) => false,
        _ = draining.wait_for(|draining| *draining) => false,
    };
    if is_stalled && activity.phase() == Phase::AwaitingHead {
        return;
    }
    // HTTP/1 has no GOAWAY, and a close may cross a request. A busy caller is told in its next answer instead.
    activity.is_closing.set(true);
    if activity.phase() != Phase::Http2 {
        sleep(LAST_CALL).await;
    }
    close.send(()).ok();
    if is_stalled || is_surplus {
        sleep(SURPLUS_LIFE).await;
    } else {
        stalled(settings, &activity).await;
    }
}

/// Returns once the connection has shown no sign of life for as long as its phase allows.
async fn stalled(settings: &Settings, activity: &Activity) {
    let tick = settings.header_timeout.min(settings.idle_timeout) / 4;
    let state = || (activity.progress(), activity.phase());
    let (mut seen, mut since) = (state(), Instant::now());
    loop {
        sleep(tick).await;
        if state() != seen {
            (seen, since) = (state(), Instant::now());
        }
        if since.elapsed()
            >= if seen.1 == Phase::AwaitingHead { settings.header_timeout } else { settings.idle_timeout }
        {
            return;
        }
    }
}
