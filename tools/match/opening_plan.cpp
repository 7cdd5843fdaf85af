#include "tools/match/opening_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/io/text_reader.hpp"

namespace ringside {
namespace {

using Kind = OpeningPlan::Kind;

/// Every position is rows between slashes, or else mostly digits.
bool is_title(std::string_view line) {
  const auto digits = std::ranges::count_if(line, [](unsigned char letter) { return std::isdigit(letter); });
  return std::ranges::count(line, '/') < 3 && 2 * digits < std::ssize(line);
}

std::string checked_position(const GameState& rules, const std::string& text) {
  const GameState state(rules.game(), rules.variant(), text);
  if (state.ending()) throw InputError("the game is already over in this position");
  return state.start();
}

OpeningPlan read_book(const cli::Arguments& arguments) {
  for (const std::string flag : {"position", "moves", "openings"}) {
    if (arguments.has(flag)) throw InputError("give --book or --" + flag + ", not both");
  }
  io::TextReader reader(arguments.required_text("book"));
  auto line = reader.next_entry();
  std::string title;
  if (line && is_title(line->text)) {
    title = fmt::format("{}: {} is not a position", reader.place(), quote(line->text));
    line = reader.next_entry();
  }
  if (!line) throw InputError(title.empty() ? reader.name() + " holds no positions" : title);

  OpeningPlan plan{Kind::book,
                   {cli::read_game(arguments, GameState::game_of(line->text)), cli::read_variant(arguments)}};
  for (; line; line = reader.next_entry()) {
    try {
      if (plan.book.size() == kMaxBookPositions) {
        throw InputError(fmt::format("the book has more than the limit of {} positions", kMaxBookPositions));
      }
      plan.book.push_back(checked_position(plan.start, line->text));
    } catch (const InputError& error) {
      throw reader.error(error.what());
    }
  }
  if (!title.empty()) cli::warn(printable(title) + ", and is taken for a title");
  return plan;
}

}  // namespace

std::string OpeningPlan::identity() const {
  const bool judged = kind == Kind::varied_position || kind == Kind::varied_moves;
  return fmt::format("{}\n{}\n{}\n{}\n{}", static_cast<int>(kind), start.start(), join(start.moves(), ","),
                     join(book, ","), judged ? network_id(built_in_network(start.game()).get()) : "");
}

cli::Flags opening_flags(bool selfplay) {
  const std::string help = fmt::format(
      "Begin from varied, even openings, or from the start, where players choose their own set-ups "
      "(default: varied, but start {}with --position or --moves)",
      selfplay ? "in Gygès and " : "");
  return cli::position_flags() +
         cli::Flags{{"book", "FILE", "Begin from these positions in turn, one a line"},
                    {"openings", "varied|start", help}};
}

OpeningPlan read_opening_plan(const cli::Arguments& arguments, bool selfplay) {
  if (arguments.has("book")) return read_book(arguments);
  const GameState start = cli::read_state(arguments);
  if (start.ending()) throw InputError("the game is already over at the given position");

  const bool usually_start =
      arguments.has("position") || arguments.has("moves") || (selfplay && start.in_setup());
  const auto choice = arguments.choice("openings", {"varied", "start"});
  if (choice ? choice == "start" : usually_start) return {Kind::start, start};
  return {selfplay ? Kind::varied_moves : Kind::varied_position, start};
}

}  // namespace ringside
