#include <nlohmann/json.hpp>

#include "tools/cli/format.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/cli/table.hpp"
#include "tools/inspect/position_header.hpp"
#include "tools/io/json.hpp"

namespace ringside {
namespace {

io::Json moves_json(const GameState& state) {
  io::Json moves = io::Json::array();
  for (const LegalMove& legal : state.legal_moves()) {
    io::Json& entry = moves.emplace_back();
    entry["move"] = legal.move;
    entry["position"] = legal.position ? io::Json(*legal.position) : io::Json();
  }
  return {{"position", cli::position_json(state)},
          {"result", cli::result_json(state)},
          {"moves", std::move(moves)}};
}

std::string moves_text(const GameState& state) {
  std::vector<std::string> moves;
  for (const LegalMove& legal : state.legal_moves()) moves.push_back(legal.move);
  if (moves.empty()) return position_header(state);
  return position_header(state) + '\n' + cli::count_text(moves.size(), "legal move") + ":\n" +
         cli::columns_text(moves);
}

int run(const cli::Arguments& arguments) {
  return cli::for_each_position(arguments, [&](const GameState& state) {
    if (arguments.has("json")) {
      cli::print_json(moves_json(state));
    } else {
      cli::print_line(moves_text(state));
    }
  });
}

}  // namespace

cli::Command moves_command() {
  return {.name = "moves",
          .summary = "List the legal moves of a position",
          .flags = cli::position_flags() + cli::input_flag() + cli::json_flag(),
          .examples = {R"(ringside moves --moves "321123 321123")", "ringside moves --game rushi --json"},
          .run = run};
}

}  // namespace ringside
