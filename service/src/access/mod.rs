//! Who may call: API keys and their quotas, TLS, and CORS. Each is off unless set.

pub mod cors;
mod follow;
mod key;
mod keys;
pub mod tls;

pub use key::Key;
pub use keys::Keys;
