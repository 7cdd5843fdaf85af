#include "tools/records/scores.hpp"
#include "tests/support/catch.hpp"

namespace ringside {
namespace {

TEST_CASE("every score survives JSON") {
  std::vector<Score> scores = {Score::win_in(5), Score::loss_in(4)};
  for (int raw = -4000; raw <= 4000; ++raw) scores.push_back(Score::estimate(raw));
  CHECK(std::ranges::all_of(scores, [](Score score) { return parse_score(score_json(score)) == score; }));
  CHECK_THROWS_AS(parse_score({{"value", 2}}), InputError);
}

TEST_CASE("only a proof is shown as certain") {
  CHECK(score_text(Score::from_expected(1)) == "99%");
  CHECK(score_text(Score::from_expected(0)) == "1%");
  CHECK(score_text(Score::loss_in(4)) == "loss in 4");
}

}  // namespace
}  // namespace ringside
