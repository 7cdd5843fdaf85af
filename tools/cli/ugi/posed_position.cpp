#include "tools/cli/ugi/posed_position.hpp"

#include <fmt/core.h>

#include "engine/gyges/gyges.hpp"
#include "engine/text.hpp"
#include "tools/cli/ugi/inbox.hpp"

namespace ringside::ugi {
namespace {

constexpr std::string_view kPlainStart = "321123/000000/000000/000000/000000/321123";
constexpr std::size_t kMostPosedPlies = 10'000;

GameState starting_state(const std::string& form, const std::string& position, const EngineOptions& options) {
  if (form == "start" && position.empty()) {
    if (options.game == gyges::Gyges::kName) return {options.game, options.variant, kPlainStart};
    return {options.game, options.variant};
  }
  if (form == "game" && position.empty()) return {options.game, options.variant};
  if (form == "game" || form == "data") return {options.game, options.variant, position};
  throw InputError(
      "setpos takes 'start', 'data BOARD' or 'game [POSITION]', and then perhaps 'moves M M ...'");
}

}  // namespace

PosedPosition::PosedPosition(std::string_view text, const EngineOptions& options)
    : state_(options.game, options.variant) {
  const Message form = Message::parse(plain_text(text));
  const std::vector<std::string> words = split(form.rest, " ");
  const auto moves = std::ranges::find(words, "moves", lower_case);
  state_ = starting_state(form.word, join({words.begin(), moves}, " "), options);
  for (auto move = moves + (moves != words.end() ? 1 : 0); move != words.end(); ++move) {
    if (state_.plies() == kMostPosedPlies)
      throw InputError(fmt::format("a game may have at most {} moves", kMostPosedPlies));
    state_.play(*move);
  }
  numbered_ = form.word != "game" && state_.game() == gyges::Gyges::kName && !state_.in_setup();
}

std::string PosedPosition::info_line(const SearchReport& report) const {
  std::vector<std::string> pv = written(report.lines.front().moves);

  // Some front ends read the whole line two words at a time, and must not be left with one over.
  if (numbered_ && pv.size() % 2 == 0) pv.pop_back();
  const double speed = report.seconds > 0 ? static_cast<double>(report.nodes) / report.seconds : 0;
  return fmt::format("info ply {} bestmove {} score {} nodes {} nps {:.0f} time {:.3f} pv {}", report.depth,
                     pv.front(), score_number(report.score()), report.nodes, speed, report.seconds,
                     join(pv, " "));
}

std::string PosedPosition::bestmove_line(const SearchReport& report) const {
  return fmt::format("bestmove {} score {} time {:.3f}", written({report.move()}).front(),
                     score_number(report.score()), report.seconds);
}

std::vector<std::string> PosedPosition::written(const std::vector<std::string>& moves) const {
  if (!numbered_) return moves;
  GameState state = state_;
  std::vector<std::string> numbers;
  for (const std::string& move : moves) {
    if (state.ending()) break;
    numbers.push_back(numbered_move(state, move));
    state.play(move);
  }
  return numbers;
}

}  // namespace ringside::ugi
