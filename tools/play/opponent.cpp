#include "tools/play/opponent.hpp"

#include <fmt/core.h>

#include "tools/cli/format.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/play/console.hpp"
#include "tools/player/player_spec.hpp"

namespace ringside::play {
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

cli::Flags opponent_flags() {
  const std::string level_help =
      fmt::format("The computer's strength, {} to {} (default: {}, or {} if a limit is given)", kMinLevel,
                  kMaxLevel, kDefaultLevel, kMaxLevel);
  return cli::Flags{{"level", "N", level_help}} + cli::algorithm_flag() +
         cli::limit_flags(fmt::format("{} s at level {}", kTopLevelSeconds, kMaxLevel)) + cli::search_flags();
}

PlayerSpec read_opponent(const cli::Arguments& arguments, const std::string& saved_settings) {
  PlayerSpec spec = saved_strength(saved_settings);
  const Limits limits = cli::read_limits(arguments, std::nullopt);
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
  spec.threads = cli::read_threads(arguments);
  spec.hash_mib = cli::read_hash(arguments);
  spec.net = arguments.text("net").value_or("");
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
  if (spec.nodes) text += ", " + cli::count_text(*spec.nodes, "node");
  return text;
}

std::optional<Side> side_of_person(const GameRecord& record) {
  if (record.first_settings.empty() == record.second_settings.empty()) return std::nullopt;
  return record.first_settings.empty() ? Side::first : Side::second;
}

Opponent::Opponent(PlayerSpec spec, std::string_view game, std::uint64_t seed)
    : spec_(std::move(spec)), player_(make_player(spec_, game)) {
  player_->new_game(seed);
}

Decision Opponent::choose(const GameState& state) {
  const auto show_depth = [](const SearchReport& report) {
    cli::show_status(fmt::format("Thinking... depth {}", report.depth));
  };
  cli::show_status("Thinking...");
  Decision decision = player_->choose(state, {.cancelled = cli::interrupted, .on_progress = show_depth});
  cli::show_status("");
  if (cli::interrupted()) throw EndOfInput();
  return decision;
}

}  // namespace ringside::play
