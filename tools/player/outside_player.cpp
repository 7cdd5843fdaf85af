#include "tools/player/outside_player.hpp"

#include <fmt/format.h>

#include "engine/gyges/gyges.hpp"
#include "engine/text.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/io/stopwatch.hpp"
#include "tools/player/player_spec.hpp"
#include "tools/player/ugi_client.hpp"
#include "tools/player/ugi_notation.hpp"

namespace ringside {
namespace {

using ugi::EngineFailure;

constexpr double kStartSeconds = 15;
constexpr double kTimedTimeout = 5;
constexpr double kUntimedTimeout = 30;
constexpr double kOverrunSeconds = 0.5;  ///< past the time for a move, before `stop` is sent
constexpr double kMovesToPlanFor = 15;
constexpr std::uint64_t kSetupNodes = 200'000;
constexpr std::size_t kSetupHashMib = 4;

/// The time for one move of an engine that knows no clocks.
double time_for_move(const Clock& clock) {
  return std::min(clock.seconds_left / kMovesToPlanFor + clock.increment / 2, clock.seconds_left / 2);
}

/// Whether the move is illegal only because it leaves the board as it was.
bool is_null_move(const GameState& state, std::string_view move) {
  Variant variant = state.variant();
  variant.allow_null_moves = true;
  try {
    GameState(state.game(), variant, state.position().value_or("")).play(move);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

class OutsidePlayer : public Player {
 public:
  OutsidePlayer(PlayerSpec spec, std::string_view game) : spec_(std::move(spec)), game_(game) { start(); }
  OutsidePlayer(const OutsidePlayer&) = delete;
  OutsidePlayer& operator=(const OutsidePlayer&) = delete;
  ~OutsidePlayer() override { stop(); }

  void new_game(std::uint64_t seed) override {
    seed_ = seed;
    if (has_searched_ && !extended_ && spec_.restart) stop();
    if (engine_ && !prepare_for_game()) engine_.reset();
    if (engine_) return;
    start();
    if (!prepare_for_game()) throw InputError(title() + " does not get ready for a new game");
  }

  Decision choose(const GameState& state, const Turn& turn) override {
    if (state.in_setup() && !extended_) return choose_setup(state, turn);
    if (!engine_) new_game(seed_);
    const Stopwatch watch;
    try {
      const ugi::Answer answer = ask(state, player_limits(spec_, turn));
      Decision decision{.depth = answer.depth, .nodes = answer.nodes, .seconds = watch.seconds()};
      if (answer.score) decision.score = ugi::score_from_number(*answer.score, extended_);
      if (answer.move == "null" && !extended_ &&
          gyges::nearest_row_is_stuck(state.history<gyges::Gyges>().position())) {
        decision.failure = Reason::no_move;
        decision.failure_detail = "has no move from its nearest row";
      } else {
        decision.move = legal_move(state, answer.move);
      }
      return decision;
    } catch (const EngineFailure& failure) {
      engine_.reset();
      return {.failure = failure.reason, .failure_detail = failure.what(), .seconds = watch.seconds()};
    }
  }

 private:
  std::string title() const { return "engine " + quote(spec_.name.empty() ? spec_.command : spec_.name); }

  ugi::Patience patience_to_start() const {
    return {std::max(kStartSeconds, spec_.timeout.value_or(0)), std::nullopt, cli::interrupted};
  }

  void start() {
    try {
      engine_ = std::make_unique<ugi::Client>(spec_, patience_to_start());
      has_searched_ = false;
      extended_ = engine_->lists_option(ugi::kExtensionsOption);
      send_options();
      const std::optional<std::string> refusal = engine_->synchronize(patience_to_start());
      if (refusal && extended_) throw InputError(*refusal);
    } catch (const std::runtime_error& error) {
      engine_.reset();
      throw InputError(fmt::format("{} failed to start: {}", title(), error.what()));
    }
  }

  void stop() {
    if (engine_) engine_->quit();
    engine_.reset();
  }

  bool prepare_for_game() {
    if (extended_) engine_->send(fmt::format("newgame {}", seed_));
    try {
      engine_->synchronize(patience_to_start());
      return true;
    } catch (const EngineFailure&) {
      return false;
    }
  }

  void send_options() {
    // A setting that the engine would ignore must not be recorded as if it had been used.
    const auto require = [&](const std::string& name, const auto& value) {
      if (!engine_->lists_option(name)) throw InputError("it has no option " + quote(name));
      engine_->set_option(name, fmt::format("{}", value));
    };
    if (extended_) {
      require("game", game_);
    } else if (game_ != gyges::Gyges::kName) {
      throw InputError("it speaks plain UGI, which knows only gyges");
    }
    const int threads = player_threads(spec_);
    if (threads > 1 || engine_->lists_option("threads")) require("threads", threads);
    if (spec_.algorithm != PlayerSpec{}.algorithm) require("algorithm", spec_.algorithm);
    if (spec_.level) require("level", *spec_.level);
    if (spec_.hash_mib) require("hash", *spec_.hash_mib);
    if (!spec_.net.empty()) require("net", spec_.net);
    for (const auto& [name, value] : spec_.tuning) require("tune", fmt::format("{} {}", name, value));
    if (spec_.depth) engine_->set_option("maxPly", std::to_string(*spec_.depth));
    if (spec_.nodes) engine_->set_option("maxNodes", std::to_string(*spec_.nodes));
    for (const auto& [name, value] : spec_.options) engine_->set_option(name, value);
  }

  /// Plain UGI has no set-ups, so a built-in player makes them in the engine's place.
  Decision choose_setup(const GameState& state, const Turn& turn) const {
    const auto stand_in = make_player({.nodes = kSetupNodes, .hash_mib = kSetupHashMib}, game_);
    stand_in->new_game(seed_);
    return {.move = stand_in->choose(state, {.cancelled = turn.cancelled}).move};
  }

  void send_position(const GameState& state) {
    if (!extended_) return engine_->send("setpos data " + ugi::board_digits(state));
    engine_->set_option("setupRows", std::to_string(state.variant().setup_rows));
    engine_->set_option("allowNullMoves", state.variant().allow_null_moves ? "true" : "false");
    engine_->send(fmt::format("setpos game {} moves {}", state.start(), join(state.moves(), " ")));
  }

  ugi::Answer ask(const GameState& state, const Limits& limits) {
    std::optional<double> seconds = limits.seconds;
    std::string go = "go";
    if (limits.clock && extended_) {
      go = fmt::format("go clock {:.6f} {:.6f}", limits.clock->seconds_left, limits.clock->increment);
    } else if (limits.clock) {
      seconds = std::min(time_for_move(*limits.clock), seconds.value_or(limits.clock->seconds_left));
    }
    const bool timed = seconds || limits.clock;
    const double timeout = spec_.timeout.value_or(timed ? kTimedTimeout : kUntimedTimeout);
    ugi::Patience patience{timeout, std::nullopt, limits.cancelled};

    // An earlier search may have left lines behind, even a second `bestmove`.
    if (has_searched_) engine_->synchronize(patience);
    has_searched_ = true;
    if (seconds) {
      engine_->set_option("maxTime", fmt::format("{:g}", *seconds));
      patience.stop_after = *seconds + std::min(kOverrunSeconds, timeout / 2);
    }
    patience.seconds += limits.clock ? limits.clock->seconds_left : seconds.value_or(0);
    send_position(state);
    return engine_->search(go, patience);
  }

  std::string legal_move(const GameState& state, const std::string& answer) const {
    std::string move;
    try {
      move = extended_ ? answer : ugi::move_from_engine(answer, state.side_to_move());
      return GameState(state).play(move);
    } catch (const InputError& error) {
      if (!is_null_move(state, move)) {
        throw EngineFailure(Reason::illegal_move, fmt::format("played {}: {}", quote(answer), error.what()));
      }
    }
    throw InputError(
        fmt::format("{} played the null move {}, which these rules forbid; add --allow-null-moves", title(),
                    quote(answer)));
  }

  PlayerSpec spec_;
  std::string game_;
  std::unique_ptr<ugi::Client> engine_;  ///< null after a failure
  bool extended_ = false;
  bool has_searched_ = false;
  std::uint64_t seed_ = 0;
};

}  // namespace

std::unique_ptr<Player> make_outside_player(const PlayerSpec& spec, std::string_view game) {
  return std::make_unique<OutsidePlayer>(spec, game);
}

}  // namespace ringside
