#include "tools/cli/play/opponent.hpp"

#include <fmt/core.h>

#include "engine/error.hpp"
#include "tools/cli/flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/play/console.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/support/numbers.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

constexpr double kTopLevelSeconds = 3;

/// A file decides how strong the opponent is, and never which program or network is used.
PlayerSpec saved_strength(const std::string& settings) {
  PlayerSpec saved;
  try {
    saved = parse_player_spec(settings);
  } catch (const InputError&) {
    // The game itself can still be played on.
  }
  return {.algorithm = saved.algorithm == "mcts" ? "mcts" : "alphabeta",
          .level = saved.level,
          .seconds = saved.seconds,
          .depth = saved.depth,
          .nodes = saved.nodes};
}

}  // namespace

Flags opponent_flags() {
  const std::string level_help =
      fmt::format("The computer's strength, {} to {} (default: {}, or {} if a limit is given)", kMinLevel,
                  kMaxLevel, kDefaultLevel, kMaxLevel);
  return Flags{{"level", "N", level_help}} + algorithm_flag() +
         limit_flags(fmt::format("{} s at level {}", kTopLevelSeconds, kMaxLevel)) + search_flags() +
         opening_book_flag();
}

PlayerSpec read_opponent(const Arguments& arguments, const std::string& saved_settings) {
  PlayerSpec spec = saved_strength(saved_settings);
  const Limits limits = read_limits(arguments, std::nullopt);
  const auto level = arguments.integer("level", kMinLevel, kMaxLevel);
  if (level || limits.any()) {
    spec = {.algorithm = spec.algorithm,
            .level = level,
            .seconds = limits.seconds,
            .depth = limits.depth,
            .nodes = limits.nodes};
  }
  if (!spec.level) spec.level = spec.has_limit() ? kMaxLevel : kDefaultLevel;
  if (!spec.has_limit()) spec.seconds = kTopLevelSeconds;
  spec.algorithm = arguments.choice("algorithm", {"alphabeta", "mcts"}).value_or(spec.algorithm);
  spec.threads = read_threads(arguments);
  spec.hash_mib = read_hash(arguments);
  spec.net = arguments.text("net").value_or("");
  spec.book = arguments.text("opening-book").value_or("");
  return spec;
}

PlayerSpec at_level(PlayerSpec spec, int level) {
  spec.level = level;
  spec.seconds = level == kMaxLevel ? std::optional(kTopLevelSeconds) : std::nullopt;
  spec.depth.reset();
  spec.nodes.reset();
  return spec;
}

std::string strength_text(const PlayerSpec& spec) {
  std::string text = fmt::format("level {}", spec.level.value_or(kMaxLevel));
  if (spec.algorithm == "mcts") text += ", MCTS";
  if (spec.seconds) text += fmt::format(", {} s a move", *spec.seconds);
  if (spec.depth) text += fmt::format(", depth {}", *spec.depth);
  if (spec.nodes) text += ", " + count_text(*spec.nodes, "node");
  return text;
}

Opponent::Opponent(PlayerSpec spec, std::string_view game, std::uint64_t seed)
    : spec_(std::move(spec)), player_(make_player(spec_, game)) {
  player_->new_game(seed);
}

Decision Opponent::choose(const GameState& state, bool advice) {
  const auto show_depth = [](const SearchReport& report) {
    show_status(fmt::format("Thinking... depth {}", report.depth));
  };
  show_status("Thinking...");
  Decision decision =
      player_->choose(state, {.cancelled = interrupted, .on_progress = show_depth, .advice = advice});
  show_status("");
  if (interrupted()) throw EndOfInput();
  return decision;
}

}  // namespace ringside
