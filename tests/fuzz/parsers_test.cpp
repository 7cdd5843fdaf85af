#include "tests/fuzz/parsers.hpp"

#include "engine/random.hpp"
#include "tests/support/catch.hpp"

// A quick, blind likeness of the fuzzer, which any compiler can build.
namespace ringside::fuzz {
namespace {

std::string damaged(std::string text, Random& random) {
  const std::size_t at = random.below(text.size());
  const std::size_t length = 1 + random.below(4);
  switch (random.below(4)) {
    case 0:
      return text.substr(0, at);
    case 1:
      return text.erase(at, length);
    case 2:
      return text.insert(at, text.substr(random.below(text.size()), length));
    default:
      return text.replace(at, 1, 1, static_cast<char>(random.below(256)));
  }
}

TEST_CASE("every parser reads its samples, and reads or plainly refuses damaged ones") {
  Random random(1);
  for (const Parser& parser : parsers()) {
    int refused = 0;
    for (const std::string& sample : parser.samples()) {
      CAPTURE(parser.name, sample);
      REQUIRE_NOTHROW(parser.read(sample));
      for (int round = 0; round < 200; ++round) {
        const std::string input = damaged(sample, random);
        CAPTURE(input);
        REQUIRE_NOTHROW(refused += parser.accepts(input) ? 0 : 1);
      }
    }
    CHECK(refused > 0);
  }
}

}  // namespace
}  // namespace ringside::fuzz
