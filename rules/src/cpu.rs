//! Picks the processor's bit instructions at run time, so that the default build is fast and runs anywhere.
//!
//! Plain x86-64 has no instruction to count bits. The same source is compiled a second time with `popcnt` and the
//! BMI sets, and that copy runs where the processor has them. Other targets have one copy.

/// Runs `work`, which must be `#[inline(always)]` all the way down to gain anything.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        use std::is_x86_feature_detected as has;
        if has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") {
            // SAFETY: the processor has just reported every feature that `enabled` is compiled with.
            return unsafe { enabled(work) };
        }
    }
    work()
}
