#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>

#include "engine/gyges/gyges.hpp"
#include "engine/text.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/match/players/ugi_client.hpp"
#include "tools/match/players/ugi_notation.hpp"
#include "tools/records/books.hpp"
#include "tools/records/networks.hpp"
#include "tools/support/stopwatch.hpp"
#include "tools/system/machine.hpp"

namespace ringside {
namespace {

constexpr double kStartSeconds = 15;
constexpr double kTimedTimeout = 5;
constexpr double kUntimedTimeout = 30;
constexpr double kOverrunSeconds = 0.5;  ///< past the time for a move, before `stop` is sent
constexpr double kMovesToPlanFor = 15;
constexpr std::uint64_t kStandInNodes = 200'000;
constexpr std::size_t kStandInHashMib = 4;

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

/// The command may be an interpreter or a launcher. Other files, such as a log, change as the engine runs.
bool holds_code(const std::filesystem::path& path) {
  const std::set<std::string> endings = {".jar", ".js", ".lua", ".mjs", ".pl", ".py", ".rb", ".sh", ".wasm"};
  std::string head;
  read_more(open_to_read(absolute(path)), path.native(), head);
  return endings.contains(path.extension()) || head.starts_with("#!") || head.starts_with("\177ELF");
}

class OutsidePlayer : public Player {
 public:
  OutsidePlayer(PlayerSpec spec, std::string_view game, EngineHost host)
      : spec_(std::move(spec)), game_(game), host_(std::move(host)) {
    start();
  }
  OutsidePlayer(const OutsidePlayer&) = delete;
  OutsidePlayer& operator=(const OutsidePlayer&) = delete;
  ~OutsidePlayer() override { stop(); }

  void new_game(std::uint64_t seed) override {
    seed_ = seed;
    if (engine_ && engine_->has_searched() && !extended_ && spec_.restart) stop();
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
      says_ = engine_->says();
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
    } catch (const ugi::EngineFailure& failure) {
      engine_.reset();
      return {.failure = failure.reason, .failure_detail = failure.what(), .seconds = watch.seconds()};
    }
  }

  void describe(PlayerRecord& record) const override {
    record.program = program_;
    record.says = says_;
  }

 private:
  std::string title() const { return "engine " + quote(spec_.name.empty() ? spec_.command : spec_.name); }

  ugi::Patience patience_to_start() const {
    return {std::max(kStartSeconds, spec_.timeout.value_or(0)), std::nullopt, host_.stop};
  }

  void start() {
    try {
      engine_ = std::make_unique<ugi::Client>(spec_, patience_to_start(), host_.log);
      extended_ = engine_->lists_option(ugi::kExtensionsOption);
      engine_->synchronize(patience_to_start());  // What it says unasked refuses nothing.
      send_options();
      says_ = engine_->says();
      program_ = identity();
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
    } catch (const ugi::EngineFailure&) {
      return false;
    }
  }

  std::string identity() const {
    std::uint64_t hash = 0;
    for (const std::string& path : files_named(spec_)) {
      if (access(path.c_str(), R_OK) != 0) continue;
      const bool is_net = path == std::filesystem::path(spec_.directory) / spec_.net;
      if (is_net || holds_code(path)) hash = combine(hash, hash_text(file_id(path)));
    }
    for (const std::string& line : says_) {
      if (line.starts_with("id ")) hash = combine(hash, hash_text(line));
    }
    return fmt::format("{:016x}", hash);
  }

  /// A setting that the engine refuses or ignores must not be recorded as if it had been used.
  void set_option(const std::string& name, const std::string& value) {
    engine_->set_option(name, value);
    if (const auto refusal = engine_->synchronize(patience_to_start())) {
      throw InputError(fmt::format("it refused the option {}: {}", quote(name), *refusal));
    }
  }

  void send_options() {
    const auto require = [&](const std::string& name, const auto& value) {
      if (!engine_->lists_option(name)) throw InputError("it has no option " + quote(name));
      set_option(name, fmt::format("{}", value));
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
    if (spec_.depth) set_option("maxPly", std::to_string(*spec_.depth));
    if (spec_.nodes) require("maxNodes", *spec_.nodes);
    if (const auto seconds = seconds_for_move(player_limits(spec_, {})))
      set_option("maxTime", fmt::format("{:g}", *seconds));
    for (const auto& [name, value] : spec_.options) set_option(name, value);
  }

  /// Plain UGI has no set-ups, so a built-in player makes them in the engine's place.
  Decision choose_setup(const GameState& state, const Turn& turn) const {
    const auto stand_in = make_player({.nodes = kStandInNodes, .hash_mib = kStandInHashMib}, game_);
    stand_in->new_game(seed_);
    return {.move = stand_in->choose(state, {.cancelled = turn.cancelled}).move};
  }

  void send_position(const GameState& state) {
    if (!extended_) return engine_->send("setpos data " + ugi::board_digits(state));
    engine_->set_option("setupRows", std::to_string(state.variant().setup_rows));
    engine_->set_option("allowNullMoves", state.variant().allow_null_moves ? "true" : "false");
    engine_->send(fmt::format("setpos game {} moves {}", state.start(), join(state.moves(), " ")));
  }

  /// A plain engine knows no clocks.
  std::optional<double> seconds_for_move(const Limits& limits) const {
    if (!limits.clock || extended_) return limits.seconds;
    const auto [left, increment] = *limits.clock;
    return std::min({left / kMovesToPlanFor + increment / 2, left / 2, limits.seconds.value_or(left)});
  }

  ugi::Answer ask(const GameState& state, const Limits& limits) {
    const std::optional<double> seconds = seconds_for_move(limits);
    std::string go = "go";
    if (limits.clock && extended_)
      go += fmt::format(" clock {:.6f} {:.6f}", limits.clock->seconds_left, limits.clock->increment);
    const bool timed = seconds || limits.clock;
    const double timeout = spec_.timeout.value_or(timed ? kTimedTimeout : kUntimedTimeout);
    ugi::Patience patience{timeout, std::nullopt, limits.cancelled};

    // An earlier search may have left lines behind, even a second `bestmove`.
    if (engine_->has_searched()) engine_->synchronize(patience);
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
        throw ugi::EngineFailure(Reason::illegal_move,
                                 fmt::format("played {}: {}", quote(answer), error.what()));
      }
    }
    throw InputError(
        fmt::format("{} played the null move {}, which these rules forbid; add --allow-null-moves", title(),
                    quote(answer)));
  }

  PlayerSpec spec_;
  std::string game_;
  EngineHost host_;
  std::string program_;
  std::vector<std::string> says_;
  std::unique_ptr<ugi::Client> engine_;  ///< null after a failure
  bool extended_ = false;
  std::uint64_t seed_ = 0;
};

}  // namespace

std::vector<std::string> files_named(const PlayerSpec& spec) {
  std::vector<std::string> words = spec.arguments;
  for (const auto& [name, value] : spec.options) words.push_back(value);
  if (names_network_file(spec.net)) words.push_back(spec.net);
  if (names_book_file(spec.book)) words.push_back(spec.book);
  std::vector<std::string> files;
  std::error_code ignored;
  for (const std::string& word : words) {
    const auto path = std::filesystem::path(spec.directory) / word;
    if (is_regular_file(path, ignored)) files.push_back(path);
  }
  try {
    if (!spec.command.empty()) files.push_back(find_program(spec.command, spec.directory));
  } catch (const InputError&) {
    return files;  // Starting the engine gives the cause.
  }
  return files;
}

std::unique_ptr<Player> make_outside_player(const PlayerSpec& spec, std::string_view game,
                                            const EngineHost& host) {
  return std::make_unique<OutsidePlayer>(spec, game, host);
}

}  // namespace ringside
