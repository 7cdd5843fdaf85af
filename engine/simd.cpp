#include "engine/simd.hpp"

#include <hwy/targets.h>

#include "engine/text.hpp"

namespace ringside::simd {

std::string name() {
  if (portable()) return "portable";
  return lower_case(hwy::TargetName(hwy::SupportedAndGeneratedTargets().front()));
}

}  // namespace ringside::simd
