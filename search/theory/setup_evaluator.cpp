#include "search/theory/setup_evaluator.hpp"

#include "search/players/games.hpp"
#include "search/players/play_out.hpp"

namespace ringside::theory {
namespace {

constexpr std::size_t kVariedPlies = 4;
constexpr int kVariedLines = 3;
constexpr int kVariety = 64;  // the most that chance adds to the score of a line

const Line& varied_line(const SearchReport& report, Random& random) {
  const Line* best = &report.lines.front();
  if (best->score.is_proved()) return *best;
  Score highest = -Score::infinite();
  for (const Line& line : report.lines) {
    const Score lucky = line.score + static_cast<int>(random.below(kVariety));
    if (lucky > highest) best = &line;
    highest = std::max(highest, lucky);
  }
  return *best;
}

}  // namespace

GameState game_from(const Position& position) { return {History<Gyges>(position), position.variant}; }

SetupEvaluator::SetupEvaluator(std::shared_ptr<const Network> network, std::size_t hash_mib,
                               std::function<bool()> cancelled)
    : network_(std::move(network)),
      cancelled_(std::move(cancelled)),
      searcher_(make_plain_searcher(
          Gyges::kName, {.hash_mib = std::max<std::size_t>(hash_mib / 2, 1), .network = network_})),
      solver_(make_solver(Gyges::kName,
                          {.hash_mib = std::max<std::size_t>(hash_mib / 2, 1), .network = network_})) {}

void SetupEvaluator::check() const {
  if (cancelled_ && cancelled_()) throw Cancelled{};
}

std::optional<Proved> SetupEvaluator::five_ply_win(const Position& position) const {
  check();
  Budget budget({});
  return FivePlySearch(network(), budget).win(position);
}

bool SetupEvaluator::holds_four_plies(const Position& position) const {
  check();
  Budget budget({});
  return Gyges::winning_move(position) || FivePlySearch(network(), budget).can_hold(position);
}

std::optional<Proved> SetupEvaluator::solve_exactly(const Position& position, int plies) {
  if (const auto proved = solve_three_plies(position))
    return proved->score.plies() <= plies ? proved : std::nullopt;
  if (plies >= 4 && !holds_four_plies(position)) return Proved{Score::loss_in(4)};
  if (plies < 5) return std::nullopt;
  if (const auto win = five_ply_win(position); win || plies == 5) return win;

  const Solution solution = solve(position, {.max_plies = plies, .shortest = true});
  const auto score = solution.score();
  if (!score) return std::nullopt;
  return Proved{*score, Gyges::parse_move(position, solution.pv.front())};
}

Solution SetupEvaluator::solve(const Position& position, SolveRequest request) {
  request.limits.cancelled = cancelled_;
  Solution solution = solver_->solve(game_from(position), request);
  check();
  return solution;
}

SearchReport SetupEvaluator::search(const Position& position, SearchRequest request) {
  request.limits.cancelled = cancelled_;
  searcher_->new_game(0);
  SearchReport report = searcher_->search(game_from(position), request);
  check();
  return report;
}

Opinion SetupEvaluator::opinion(const Position& position, std::uint64_t nodes, std::optional<int> depth) {
  const SearchReport report = search(position, {.limits = {.depth = depth, .nodes = nodes}});
  return {report.score(), Gyges::parse_move(position, report.move())};
}

Result SetupEvaluator::play_game(const Position& start, std::uint64_t move_nodes, Random& random) {
  GameState game = game_from(start);
  searcher_->new_game(0);
  std::optional<Result> proved;
  play_out(game, [&] {
    const Limits limits{.nodes = (move_nodes + 1) / 2 + random.below(move_nodes), .cancelled = cancelled_};
    const SearchReport report =
        searcher_->search(game, {.limits = limits, .lines = game.plies() < kVariedPlies ? kVariedLines : 1});
    check();
    const Side mover = game.side_to_move();
    if (report.score().is_proved()) proved = win_for(report.score().is_win() ? mover : other(mover));
    return proved ? std::nullopt : std::optional(varied_line(report, random).moves.front());
  });
  return game.ending() ? game.ending()->result : proved.value_or(Result::draw);
}

}  // namespace ringside::theory
