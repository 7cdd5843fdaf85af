#include "search/theory/book_searcher.hpp"

#include <algorithm>

#include "search/players/announcements.hpp"
#include "search/players/games.hpp"
#include "search/theory/setup_search.hpp"

namespace ringside::theory {
namespace {

constexpr int kLowestBookLevel = 9;          // for the moves after the set-ups
constexpr double kNodesPerSecond = 400'000;  // roughly, to tell whether a search would outdo the book
constexpr double kMovesOnAClock = 12;

// The most that chance adds to a set-up's score.
constexpr int kLeastSetupVariety = 20;
constexpr int kMostSetupVariety = 100;
constexpr int kVarietyPerLevel = 24;
constexpr std::size_t kRivals = 5;

bool has_repeated(const History<Gyges>& history) {
  return std::ranges::any_of(history.keys(), [&](std::uint64_t key) { return history.occurrences(key) > 1; });
}

class BookSearcher final : public Searcher {
 public:
  explicit BookSearcher(const SearchSettings& settings)
      : settings_(settings), plain_(make_plain_searcher(Gyges::kName, settings)) {}

  void new_game(std::uint64_t seed) override {
    plain_->new_game(seed);
    random_ = Random(seed);
    announced_ = {};
  }

  SearchReport search(const GameState& state, const SearchRequest& request) override {
    SearchReport report = state.in_setup() ? choose_setup(state, request) : choose_move(state, request);
    if (report.score().is_win()) {
      const Position& position = state.history<Gyges>().position();
      announced_.announce(position, Gyges::parse_move(position, report.move()), report.score().plies());
    }
    return report;
  }

 private:
  SearchReport choose_setup(const GameState& state, const SearchRequest& request) {
    const Position& position = state.history<Gyges>().position();
    const Book* book = book_of(settings_);
    const std::vector<BookMove> choices = choices_of(book, position, request);
    if (request.playing && !choices.empty() && request.only_moves.empty() && !choices.front().value.is_loss())
      return play(*book, position, choices, request);
    if (!request.playing || request.lines > 1 || settings_.level == kMaxLevel)
      return search_setups({position, request, book, settings_.network.get(), *plain_, random_});
    SearchRequest several = request;
    several.lines = kRivals;
    SearchReport report = search_setups({position, several, book, settings_.network.get(), *plain_, random_});
    report.lines = {report.lines[drawn(report.lines, &Line::score)]};
    return report;
  }

  SearchReport choose_move(const GameState& state, SearchRequest request) {
    const History<Gyges>& history = state.history<Gyges>();
    const Position& position = history.position();
    request.promised = announced_.promised(history);
    const bool holds = settings_.level >= kLowestBookLevel && !position.variant.allow_null_moves;
    const Book* book = holds ? book_of(settings_) : nullptr;
    const std::vector<BookMove> choices = choices_of(book, position, request);
    if (choices.empty() || has_repeated(history)) return plain_->search(state, request);
    const Score best = choices.front().value;
    if (request.promised && best < Score::win_in(*request.promised)) return plain_->search(state, request);

    const std::uint64_t effort = book->line(position, choices.front()).nodes;
    const bool suffices =
        best.is_win() || (!best.is_loss() && static_cast<double>(effort) >= likely_nodes(request.limits));
    if (request.playing && suffices) return play(*book, position, choices, request);

    if (best.is_win() && request.only_moves.empty()) request.promised = std::min(best.plies(), kMaxDepth);
    const auto with_book = [&](SearchReport report) {
      report.lines = merged(*book, position, choices, report, report.nodes > effort);
      report.lines.resize(std::min<std::size_t>(report.lines.size(), std::max(request.lines, 1)));
      return report;
    };
    if (request.on_progress) {
      request.on_progress = [&, show = request.on_progress](const SearchReport& report) {
        show(with_book(report));
      };
    }
    return with_book(plain_->search(state, request));
  }

  static std::vector<BookMove> choices_of(const Book* book, const Position& position,
                                          const SearchRequest& request) {
    if (book == nullptr) return {};
    if (request.only_moves.empty()) return book_choices(*book, position, Mirrors::apart);
    std::vector<BookMove> choices;
    for (const std::string& text : request.only_moves) {
      if (const auto choice = book_choice(*book, position, Gyges::parse_move(position, text)))
        choices.push_back(*choice);
    }
    std::ranges::stable_sort(choices, std::greater{}, &BookMove::value);
    return choices;
  }

  /// A proof stands, whoever found it. Of two estimates the book's counts, and it bounds those of other
  /// moves, until the search has `outdone` it.
  static std::vector<Line> merged(const Book& book, const Position& position,
                                  const std::vector<BookMove>& choices, const SearchReport& report,
                                  bool outdone) {
    std::vector<Line> lines = report.lines;
    const Score bound = outdone ? Score::infinite() : bound_for_others(choices);
    for (Line& line : lines) {
      if (!line.score.is_proved()) line.score = std::min(line.score, bound);
    }
    std::vector<Line> known;
    for (const BookMove& choice : choices) {
      const auto same = std::ranges::find_if(lines, [&](const Line& line) {
        return Gyges::play(position, Gyges::parse_move(position, line.moves.front())) ==
               Gyges::play(position, choice.move);
      });
      const bool is_proof = choice.value.is_proved();
      if (same != lines.end() && same->score.is_proved() &&
          (!is_proof || same->score.plies() <= choice.value.plies()))
        continue;
      if (!is_proof && (outdone || report.score().is_loss())) continue;
      if (is_proof && report.score().is_loss() && choice.value > report.score()) continue;
      if (same != lines.end()) lines.erase(same);
      known.push_back(written_choice(book, position, choice));
    }
    lines.insert(lines.end(), known.begin(), known.end());
    std::ranges::stable_sort(lines, std::greater{}, &Line::score);
    return lines;
  }

  double likely_nodes(const Limits& limits) const {
    if (settings_.level < kMaxLevel || limits.depth) return 0;
    double seconds = limits.seconds.value_or(HUGE_VAL);
    if (limits.clock)
      seconds = std::min(seconds, limits.clock->seconds_left / kMovesOnAClock + limits.clock->increment);
    return std::min(limits.nodes ? static_cast<double>(*limits.nodes) : HUGE_VAL,
                    seconds * kNodesPerSecond * settings_.threads);
  }

  /// With several lines, the caller does the picking.
  SearchReport play(const Book& book, const Position& position, std::span<const BookMove> choices,
                    const SearchRequest& request) {
    const std::size_t lines = std::max(request.lines, 1);
    if (lines == 1 && Gyges::in_setup(position)) choices = choices.subspan(drawn(choices, &BookMove::value));
    choices = choices.first(std::min(choices.size(), lines));
    SearchReport report;
    for (const BookMove& choice : choices) report.lines.push_back(written_choice(book, position, choice));
    report.depth = static_cast<int>(report.lines.front().moves.size());
    return report;
  }

  /// The best set-up once chance has raised each score: by enough to give the best some rivals, unless they
  /// are far worse, and by more at lower levels. Chance never overturns a proof.
  std::size_t drawn(const auto& best_first, auto score_of) {
    const auto score_at = [&](std::size_t index) -> Score {
      return std::invoke(score_of, best_first[index]);
    };
    if (score_at(0).is_proved()) return 0;
    const int gap = score_at(0).raw() - score_at(std::min(kRivals, best_first.size()) - 1).raw();
    const int variety = std::clamp(2 * gap, kLeastSetupVariety, kMostSetupVariety) +
                        kVarietyPerLevel * (kMaxLevel - settings_.level);
    std::pair luckiest(-Score::infinite(), std::size_t{0});
    for (std::size_t index = 0; index < best_first.size(); ++index)
      luckiest = std::max(luckiest, {score_at(index) + static_cast<int>(random_.below(variety)), index});
    return luckiest.second;
  }

  SearchSettings settings_;
  std::unique_ptr<Searcher> plain_;
  Announcements<Gyges> announced_;
  Random random_{0};
};

}  // namespace

std::unique_ptr<Searcher> make_book_searcher(const SearchSettings& settings) {
  return std::make_unique<BookSearcher>(settings);
}

}  // namespace ringside::theory
