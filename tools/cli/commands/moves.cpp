#include <fmt/core.h>

#include "engine/text.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/records/scores.hpp"
#include "tools/support/report.hpp"

namespace ringside {
namespace {

Json legal_moves_json(const GameState& state) {
  Json moves = Json::array();
  for (const LegalMove& legal : state.legal_moves()) {
    moves.push_back({{"move", legal.move}, {"position", legal.position}});
  }
  return {{"position", state.position()}, {"result", result_json(state)}, {"moves", std::move(moves)}};
}

std::string legal_moves_text(const GameState& state) {
  std::vector<std::string> moves;
  for (const LegalMove& legal : state.legal_moves()) moves.push_back(legal.move);
  if (moves.empty()) return position_header(state);
  return position_header(state) + '\n' + count_text(moves.size(), "legal move") + ":\n" + columns_text(moves);
}

int run_moves(const Arguments& arguments) {
  return for_each_position(arguments, [&](const GameState& state) {
    print_answer(
        arguments, [&] { return legal_moves_json(state); }, [&] { return legal_moves_text(state) + '\n'; });
  });
}

}  // namespace

Command moves_command() {
  return {.name = "moves",
          .summary = "List the legal moves of a position",
          .flags = position_flags() + input_flag() + json_flag(),
          .examples = {R"(ringside moves --moves "321123 321123")", "ringside moves --game rushi --json"},
          .run = run_moves};
}

}  // namespace ringside
