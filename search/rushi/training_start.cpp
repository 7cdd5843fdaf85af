#include "search/rushi/traits.hpp"

namespace ringside {
namespace {

using namespace rushi;
using Traits = GameTraits<Rushi>;

}  // namespace

/// Mostly the usual layout, and otherwise any mix of pieces, the same for both sides.
Position Traits::training_start(const Network* /*network*/, Variant& variant, Random& random) {
  constexpr double kUsualShare = 0.8;
  if (random.chance(kUsualShare)) return Rushi::start(variant);
  std::string blue, green;
  for (int file = 0; file < kFiles; ++file) {
    const std::size_t kind = random.below(3);
    blue += "NCX"[kind];
    green += "scx"[kind];
  }
  return Rushi::parse_position(blue + "/....../....../....../" + green + " b Aa - 0", variant);
}

}  // namespace ringside
