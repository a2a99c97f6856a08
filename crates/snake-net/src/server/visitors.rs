//! What each address is using, so that one visitor cannot take the whole server.

use crate::allowance::Allowance;
use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

/// A classroom can share one address, and a browser opens several connections for the site.
const MOST_CONNECTIONS: u32 = 128;
const MOST_ROOMS: u32 = 16;
/// Ten wrong codes a minute.
const WRONG_CODES: Allowance = Allowance::new(10, Duration::from_secs(6));
const MOST_ADDRESSES: usize = 100_000;

/// Something that an address may have only so many of.
#[derive(Clone, Copy)]
pub enum Resource {
    Connection,
    Room,
}

struct Visitor {
    connections: u32,
    rooms: u32,
    wrong_codes: Allowance,
}

#[derive(Clone, Default)]
pub struct Visitors(Arc<Mutex<HashMap<IpAddr, Visitor>>>);

/// One connection or room of an address, which counts until this is dropped.
pub struct Claim {
    visitors: Visitors,
    address: IpAddr,
    resource: Resource,
}

impl Visitor {
    const NEW: Self = Self { connections: 0, rooms: 0, wrong_codes: WRONG_CODES };

    fn count_of(&mut self, resource: Resource) -> &mut u32 {
        match resource {
            Resource::Connection => &mut self.connections,
            Resource::Room => &mut self.rooms,
        }
    }
}

impl Visitors {
    /// `None` if the address has its share already.
    pub fn claim(&self, address: IpAddr, resource: Resource) -> Option<Claim> {
        let address = household_of(address);
        let mut visitors = self.lock();
        if visitors.len() >= MOST_ADDRESSES && !visitors.contains_key(&address) {
            return None;
        }
        let count = visitors.entry(address).or_insert(Visitor::NEW).count_of(resource);
        let most = match resource {
            Resource::Connection => MOST_CONNECTIONS,
            Resource::Room => MOST_ROOMS,
        };
        if *count == most {
            return None;
        }
        *count += 1;
        Some(Claim { visitors: self.clone(), address, resource })
    }

    /// Forgets the addresses that use nothing, and have no wrong code left to wait for.
    pub fn forget_idle(&self, now: Duration) {
        self.lock().retain(|_, visitor| {
            visitor.connections > 0 || visitor.rooms > 0 || !visitor.wrong_codes.is_full(now)
        });
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<IpAddr, Visitor>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Claim {
    pub fn address(&self) -> IpAddr {
        self.address
    }

    /// Says whether this address may try a code, and counts the try if it is a wrong one.
    ///
    /// After too many wrong codes it may not try a right one either, or it could go on guessing.
    pub fn may_try_code(&self, is_right: bool, now: Duration) -> bool {
        let mut visitors = self.visitors.lock();
        let Some(visitor) = visitors.get_mut(&self.address) else { return false };
        if is_right { visitor.wrong_codes.has(1, now) } else { visitor.wrong_codes.spend(1, now) }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some(visitor) = self.visitors.lock().get_mut(&self.address) {
            *visitor.count_of(self.resource) -= 1;
        }
    }
}

/// With IPv6, one household has every address that shares the first 64 bits.
fn household_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
