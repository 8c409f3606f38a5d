//! Who makes a call, and what it has claimed.

use std::{net::SocketAddr, sync::Arc};

use arbiter_api::Error;

use crate::{
    access::Key,
    capacity::{Account, Load, Resource, Share, Turn},
};

/// The other end of a connection.
pub struct Peer {
    pub address: SocketAddr,
    /// Whether it came past the cap on connections.
    pub is_surplus: bool,
    pub load: &'static Load,
    pub account: Arc<Account>,
    pub turn: Turn,
    /// For its calls that have no key.
    share: Share,
}

impl Peer {
    pub fn new(address: SocketAddr, is_surplus: bool, load: &'static Load) -> Self {
        Self { address, is_surplus, load, account: Arc::default(), turn: Turn::default(), share: load.new_share() }
    }

    /// Runs `work`, and counts what it allocates as held by this connection.
    #[inline]
    pub fn charge_memory<T>(&self, work: impl FnOnce() -> T) -> T {
        self.load.memory.charge(&self.account, work)
    }
}

#[derive(Clone)]
pub struct Caller {
    pub peer: Arc<Peer>,
    /// None where no key is needed.
    pub key: Option<Arc<Key>>,
}

impl Caller {
    #[inline]
    pub fn share(&self) -> &Share {
        self.key.as_ref().map_or(&self.peer.share, |key| &key.share)
    }

    /// Takes `units` from the quota, for a call that has `paid` some already.
    #[inline]
    pub fn charge(&self, paid: u32, units: u32) -> Result<(), Error> {
        self.key.as_ref().map_or(Ok(()), |key| key.charge(paid, units))
    }

    #[inline]
    pub fn require_room(&self, resource: Resource, amount: usize) -> Result<(), Error> {
        self.peer.load.require_room(self.share(), resource, amount)
    }

    /// Counts `amount` until the claim is dropped, if there is room for it.
    #[inline]
    pub fn claim(&self, resource: Resource, amount: usize) -> Result<Claim, Error> {
        self.require_room(resource, amount).map(|()| self.claim_anyway(resource, amount))
    }

    /// The same for what is held already, and can no longer be refused.
    #[inline]
    pub fn claim_anyway(&self, resource: Resource, amount: usize) -> Claim {
        self.peer.load.add(self.share(), resource, amount);
        if resource == Resource::RequestBytes {
            self.peer.account.add_claimed(amount as isize);
        }
        Claim { caller: self.clone(), resource, amount }
    }
}

pub struct Claim {
    pub caller: Caller,
    resource: Resource,
    amount: usize,
}

impl Drop for Claim {
    #[inline]
    fn drop(&mut self) {
        let Self { caller, resource, amount } = self;
        caller.peer.load.remove(caller.share(), *resource, *amount);
        if *resource == Resource::RequestBytes {
            caller.peer.account.add_claimed(-(*amount as isize));
        }
    }
}
