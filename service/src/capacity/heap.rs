//! Measures what a piece of work allocates and does not free, whichever library does the allocating.
#![expect(unsafe_code, reason = "an allocator can only be written as an unsafe trait")]

use std::{
    alloc::{GlobalAlloc, Layout},
    cell::Cell,
};

thread_local! {
    /// The bytes that this thread has allocated, less those that it has freed.
    static BALANCE: Cell<isize> = const { Cell::new(0) };
}

#[inline(always)]
fn count(bytes: isize) {
    BALANCE.set(BALANCE.get().wrapping_add(bytes));
}

/// An allocator that keeps a balance for each thread, at the cost of one addition for each call.
pub struct Counting<A>(pub A);

// SAFETY: Every call is passed on unchanged. The counter needs no allocation and has no destructor, so it can be used
// at any point of a thread's life, and nothing here can panic.
unsafe impl<A: GlobalAlloc> GlobalAlloc for Counting<A> {
    #[inline(always)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: The caller has made the same promises to us.
        unsafe { self.0.alloc(layout) }
    }

    #[inline(always)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: The caller has made the same promises to us.
        unsafe { self.0.alloc_zeroed(layout) }
    }

    #[inline(always)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(new_size as isize - layout.size() as isize);
        // SAFETY: The caller has made the same promises to us.
        unsafe { self.0.realloc(block, layout, new_size) }
    }

    #[inline(always)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: The caller has made the same promises to us.
        unsafe { self.0.dealloc(block, layout) }
    }
}

/// This thread's balance. Only the difference between two readings means anything.
pub fn balance() -> isize {
    BALANCE.get()
}

/// Runs `work`, and gives its balance too. That is left out of any measurement around this one.
#[inline]
pub fn measure<T>(work: impl FnOnce() -> T) -> (T, isize) {
    let before = BALANCE.get();
    let result = work();
    (result, BALANCE.replace(before).wrapping_sub(before))
}

/// For what a call allocates and a thread of no connection's frees, such as a span that waits for the exporter.
#[inline]
pub fn unmeasured<T>(work: impl FnOnce() -> T) -> T {
    measure(work).0
}
