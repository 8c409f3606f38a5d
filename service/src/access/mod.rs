//! Who may call: API keys and their quotas, TLS, and CORS. Each is off unless set.

mod caller;
pub mod cors;
mod keys;
pub mod tls;

pub use caller::Caller;
pub use keys::Keys;
