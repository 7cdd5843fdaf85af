#pragma once

#include <atomic>
#include <string>

// The floods and the networks each have a vector path, chosen for the processor at run time, and a portable
// path. They give identical results, so the choice may change at any moment.
namespace ringside::simd {

namespace detail {
inline std::atomic<bool> portable{false};
}

inline void use_portable(bool portable) { detail::portable.store(portable, std::memory_order_relaxed); }
inline bool portable() { return detail::portable.load(std::memory_order_relaxed); }

/// The instruction set in use, such as "avx2", or "portable".
std::string name();

}  // namespace ringside::simd
