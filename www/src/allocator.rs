//! Keeps freed small blocks for reuse. A keystroke makes and frees tens of thousands of them, and a general allocator
//! (the standard one and `talc` alike) spends a sixth of the keystroke splitting and joining their neighbours.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

const GRAIN: usize = 8;
const CLASSES: usize = 32;
/// Past this, freed blocks go back to the system, so that one huge text does not tie memory up in small pieces.
const MOST_SPARE_BYTES: usize = 4 << 20;

/// For each size, a list of spare blocks. Each block starts with the address of the next.
struct Recycler {
    spare: [Cell<*mut u8>; CLASSES],
    spare_bytes: Cell<usize>,
}

#[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
#[global_allocator]
static ALLOCATOR: Recycler = Recycler::new();

// SAFETY: this target has one thread.
#[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
unsafe impl Sync for Recycler {}

impl Recycler {
    const fn new() -> Recycler {
        Recycler { spare: [const { Cell::new(null_mut()) }; CLASSES], spare_bytes: Cell::new(0) }
    }

    /// The list for a layout, if it is small, and the layout of that list's blocks.
    #[inline(always)]
    fn class(&self, layout: Layout) -> Option<(&Cell<*mut u8>, Layout)> {
        let index = layout.size().wrapping_sub(1) / GRAIN;
        if index >= CLASSES || layout.align() > GRAIN {
            return None;
        }
        // SAFETY: the size is small and the alignment is a power of two.
        Some((&self.spare[index], unsafe { Layout::from_size_align_unchecked((index + 1) * GRAIN, GRAIN) }))
    }
}

// SAFETY: every block comes from `System` with its class's layout, which holds both a pointer and any layout of the
// class, and returns there with the same. A block is on a list only between its `dealloc` and its next `alloc`.
unsafe impl GlobalAlloc for Recycler {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some((list, whole)) = self.class(layout) else { return unsafe { System.alloc(layout) } };
        let block = list.get();
        if block.is_null() {
            return unsafe { System.alloc(whole) };
        }
        list.set(unsafe { *block.cast() });
        self.spare_bytes.set(self.spare_bytes.get() - whole.size());
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let Some((list, whole)) = self.class(layout) else { return unsafe { System.dealloc(block, layout) } };
        if self.spare_bytes.get() >= MOST_SPARE_BYTES {
            return unsafe { System.dealloc(block, whole) };
        }
        unsafe { *block.cast() = list.replace(block) };
        self.spare_bytes.set(self.spare_bytes.get() + whole.size());
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let wanted = unsafe { Layout::from_size_align_unchecked(size, layout.align()) };
        if self.class(layout).is_none() && self.class(wanted).is_none() {
            return unsafe { System.realloc(block, layout, size) };
        }
        let moved = unsafe { self.alloc(wanted) };
        if !moved.is_null() {
            unsafe { moved.copy_from_nonoverlapping(block, layout.size().min(size)) };
            unsafe { self.dealloc(block, layout) };
        }
        moved
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_are_aligned_and_keep_their_bytes_through_reuse_and_resizing() {
        let recycler = Recycler::new();
        let mut held: Vec<(*mut u8, Layout, u8)> = Vec::new();
        for step in 0..20_000_usize {
            let (size, mark) = (1 + step * step % 401, step as u8);
            // SAFETY: each block is used within its layout, and only while it is held.
            unsafe {
                let (mut block, mut layout) = (null_mut(), Layout::from_size_align(size, 1 << (step % 6)).unwrap());
                if held.len() > 50 {
                    let (old, was, old_mark) = held.swap_remove(step * 7 % 50);
                    let mut kept = (old, was.size());
                    if step % 3 == 0 {
                        layout = Layout::from_size_align(size, was.align()).unwrap();
                        block = recycler.realloc(old, was, size);
                        kept = (block, size.min(was.size()));
                    }
                    assert!(std::slice::from_raw_parts(kept.0, kept.1).iter().all(|byte| *byte == old_mark));
                    if block.is_null() {
                        recycler.dealloc(old, was);
                    }
                }
                if block.is_null() {
                    block = recycler.alloc(layout);
                }
                assert_eq!(block.addr() % layout.align(), 0);
                block.write_bytes(mark, size);
                held.push((block, layout, mark));
            }
        }
    }

    #[test]
    fn keeps_only_so_many_spare_blocks() {
        let (recycler, layout) = (Recycler::new(), Layout::new::<[u64; 32]>());
        // SAFETY: each block is freed once, with its layout.
        unsafe {
            let blocks: Vec<_> = (0..2 * MOST_SPARE_BYTES / layout.size()).map(|_| recycler.alloc(layout)).collect();
            blocks.into_iter().for_each(|block| recycler.dealloc(block, layout));
        }
        assert_eq!(recycler.spare_bytes.get(), MOST_SPARE_BYTES);
    }
}
