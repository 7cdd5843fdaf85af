#include "search/library/include/ringside/ringside.hpp"
#include "search/library/searcher.hpp"

namespace ringside {
inline namespace v1 {

struct Position::State {
  GameState game;
};

struct Access {
  static const GameState& unfinished(const Position& position) {
    if (position.result()) throw InputError("the game is over");
    return position.state_->game;
  }
};

namespace {

constexpr double kDefaultSeconds = 1;

void require_within(std::string_view name, auto value, decltype(value) least, decltype(value) most) {
  if (value >= least && value <= most) return;
  throw InputError(std::string(name) + " must be from " + std::to_string(least) + " to " +
                   std::to_string(most));
}

Variant variant_of(const Rules& rules) {
  require_within("setup_rows", rules.setup_rows, 1, 2);
  return {static_cast<std::uint8_t>(rules.setup_rows), rules.allow_null_moves};
}

Limits checked_limits(const Options& options) {
  require_within("threads", options.threads, 1, kMaxThreads);
  require_within("hash_mib", options.hash_mib, 1, kMaxHashMib);
  require_within("depth", options.depth.value_or(1), 1, kMaxDepth);
  if (!(options.seconds.value_or(0) >= 0)) throw InputError("seconds must be 0 or more");
  Limits limits{options.seconds, options.depth, options.nodes, std::nullopt, options.cancelled};
  if (!limits.any()) limits.seconds = kDefaultSeconds;
  return limits;
}

}  // namespace

Position::Position(const Rules& rules)
    : state_(std::make_shared<State>(State{GameState(rules.game, variant_of(rules))})) {}

Position::Position(const Rules& rules, std::string_view text)
    : state_(std::make_shared<State>(State{GameState(rules.game, variant_of(rules), text)})) {}

std::optional<std::string> Position::text() const { return state_->game.position(); }

std::optional<std::string> Position::result() const {
  const auto ending = state_->game.ending();
  return ending ? std::optional<std::string>(result_text(ending->result)) : std::nullopt;
}

std::vector<std::string> Position::legal_moves() const {
  std::vector<std::string> moves;
  for (LegalMove& legal : state_->game.legal_moves()) moves.push_back(std::move(legal.move));
  return moves;
}

std::string Position::play(std::string_view move) {
  auto next = std::make_shared<State>(*state_);
  std::string written = next->game.play(move);
  state_ = std::move(next);
  return written;
}

Analysis search(const Position& position, const Options& options) {
  const GameState& state = Access::unfinished(position);
  const Limits limits = checked_limits(options);
  const auto searcher = make_searcher(
      state.game(),
      {.threads = options.threads, .hash_mib = options.hash_mib, .network = built_in_network(state.game())});
  searcher->new_game(options.seed);
  const SearchReport report = searcher->search(state, {.limits = limits, .playing = state.in_setup()});

  const Score score = report.score();
  Analysis analysis{report.move(), report.lines.front().moves, score.expected(), {}, {}, report.depth,
                    report.nodes};
  if (score.is_proved()) (score.is_win() ? analysis.win_in : analysis.loss_in) = score.plies();
  return analysis;
}

Answer solve(const Position& position, const Options& options) {
  const GameState& state = Access::unfinished(position);
  const Limits limits = checked_limits(options);
  Solution solution =
      make_solver(state.game(), {options.threads, options.hash_mib, built_in_network(state.game())})
          ->solve(state, {.limits = limits});
  return {std::string(verdict_name(solution.verdict)), solution.plies, std::move(solution.pv)};
}

}  // namespace v1
}  // namespace ringside
