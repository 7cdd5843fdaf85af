#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/text.hpp"
#include "search/theory/book_choices.hpp"
#include "tools/analysis/openings/book_job.hpp"
#include "tools/cli/flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/records/scores.hpp"
#include "tools/support/text.hpp"

namespace ringside {
namespace {

constexpr std::int64_t kMostDeepening = 1'000'000'000;
constexpr std::int64_t kUsualSearches = 100;
constexpr std::int64_t kUsualBookNodes = 200'000;

int run_deepen(const Arguments& arguments) {
  const GameState state = read_state(arguments);
  if (state.game() != gyges::Gyges::kName) throw InputError("only Gygès has an opening book");
  if (state.variant().allow_null_moves) throw InputError("the opening book is made without null moves");
  if (state.ending()) throw InputError("the game is over in this position");
  const gyges::Position root = state.history<gyges::Gyges>().position();
  const auto [file, book, before, complete] = theory::deepen_book(
      {.folder = arguments.text("out").value_or("book"),
       .root = root,
       .nodes = static_cast<std::uint32_t>(
           arguments.integer("nodes", 1, kMostDeepening).value_or(kUsualBookNodes)),
       .searches =
           static_cast<std::uint64_t>(arguments.integer("count", 0, kMostDeepening).value_or(kUsualSearches)),
       .seconds = read_limits(arguments, std::nullopt).seconds,
       .shard = read_shard(arguments),
       .search = read_search_settings(arguments, state.game())},
      terminal_control());

  const std::size_t positions = book.nodes.size();
  Json json = {{"complete", complete},   {"book", file},
               {"positions", positions}, {"new_positions", positions - before},
               {"score", nullptr},       {"pv", Json::array()}};
  std::string text = fmt::format("Wrote {} to {}, {} of them new.\n", count_text(positions, "position"),
                                 printable(file), count_text(positions - before));
  if (const auto choices = theory::book_choices(book, root); !choices.empty()) {
    const Line best = theory::written_choice(book, root, choices.front());
    json.update({{"score", score_json(best.score)}, {"pv", best.moves}});
    text += fmt::format("The main line, {} for {}: {}\n", score_text(best.score), state.side_name(root.side),
                        join(best.moves, " "));
  }
  if (!complete) text += "The work is not complete. Run it again to go on.\n";
  arguments.has("json") ? print_json(json) : print(text);
  return kSuccess;
}

}  // namespace

Command deepen_command() {
  const Flags flags = {{"out", "FOLDER", "Where the book goes, as gyges.book (default: book)"},
                       {"count", "N", "Searches to add below the position (default: 100)"},
                       {"nodes", "N", "Nodes for each search (default: 200000)"},
                       {"time", "SECONDS", "Stop after so long"}};
  return {
      .name = "deepen",
      .summary = "Grow the Gygès opening book below a position, into a book of your own",
      .flags = flags + position_flags() + opening_book_flag() + shard_flag("the position's moves") +
               threads_flag() + hash_flag() + net_flag() + json_flag(),
      .details =
          "It goes on from the built-in book and from every book in the folder, best lines first. Besides "
          "--count, it makes the main lines 12 plies long and gives the best replies to the solver. The same "
          "command goes on after Ctrl-C or a crash. Other commands read the result with --opening-book.",
      .examples = {R"(ringside deepen --moves "321123 123321" --out mine --count 10 --nodes 2000)"},
      .run = run_deepen};
}

}  // namespace ringside
