#include "tools/analysis/review/review.hpp"

#include <algorithm>
#include <set>

#include "tools/analysis/review/assessor.hpp"

namespace ringside {
namespace {

// Shares of one move's limits. A position gets one look and the move that it suggests another, which is as
// much as the move that was played has had. Second thoughts are rare, and come on top.
constexpr double kLookShare = 0.5;
constexpr double kSecondThoughtShare = 0.25;
constexpr int kMostCandidates = 4;
constexpr std::size_t kLongestLine = 8;  // of one that proves nothing

// How much of the expected result a move gives away.
constexpr double kInaccuracy = 0.08;
constexpr double kMistake = 0.16;
constexpr double kBlunder = 0.30;

/// A forced result within this many plies is one that a player can be expected to see.
constexpr int kPliesInSight = 5;

Judgement by_what_is_given_away(double given_away) {
  if (given_away >= kBlunder) return Judgement::blunder;
  if (given_away >= kMistake) return Judgement::mistake;
  return given_away >= kInaccuracy ? Judgement::inaccuracy : Judgement::good;
}

std::uint64_t key_after(GameState state, const std::string& move) {
  state.play(move);
  return state.key();
}

/// Of two findings about one move, the shorter proof, or else the first.
const Line& surer(const Line& first, const Line& second) {
  if (!second.score.is_proved()) return first;
  return first.score.is_proved() && first.score.plies() <= second.score.plies() ? first : second;
}

/// Looks for a better move than the one that was played.
class Comparison {
 public:
  Comparison(Assessor& assessor, const GameState& state, const Limits& limits, Line played)
      : assessor_(assessor),
        state_(state),
        limits_(limits),
        played_(std::move(played)),
        tried_{key_after(state, played_.moves.front())} {
    if (played_.score != Score::win_in(1)) compare();
  }

  const Line& played() const { return played_; }
  const Line& best() const { return rival_ && rival_->score > played_.score ? *rival_ : played_; }

  /// The best line with a score that holds for the position as a whole.
  Line position() const { return best().score.is_loss() && !lost_ ? unproved(best()) : best(); }

  Judgement judgement() const {
    return played_.score == best().score ? Judgement::best : judge(played_.score, position().score);
  }

 private:
  void compare() {
    const Line suggestion = assessor_.position(state_, share_of(limits_, kLookShare));
    if (state_.in_setup() && suggestion.from_book && !played_.score.is_win())
      return compare_with_book(suggestion);
    lost_ = suggestion.score.is_loss();
    if (tried_.contains(key_after(state_, suggestion.moves.front()))) {
      Line same = suggestion;
      same.moves.front() = played_.moves.front();
      played_ = surer(played_, same);
    } else if (lost_) {
      played_ = surer(played_, {suggestion.score, {played_.moves.front()}});
    }
    consider(suggestion, kLookShare);
    if (promises_more(suggestion)) think_again();
  }

  /// The book has looked far deeper than a review can, so its choice gets no second look.
  void compare_with_book(const Line& choice) {
    const std::string move = played_.moves.front();
    const bool is_choice = tried_.contains(key_after(state_, choice.moves.front()));
    if (!played_.score.is_proved())
      played_ = is_choice ? choice : assessor_.setup(state_, move, share_of(limits_, kLookShare));
    if (!is_choice) rival_ = choice;
  }

  /// The suggestion did not stand a closer look, so a move that the search ranked lower may be the best.
  void think_again() {
    const Limits brief = share_of(limits_, kSecondThoughtShare);
    for (const Line& line : assessor_.candidates(state_, kMostCandidates, brief)) {
      if (promises_more(line)) consider(line, kSecondThoughtShare);
    }
    if (!best().score.is_loss()) return;
    if (const auto move = assessor_.escape(state_, best().score.plies(), brief)) {
      consider({Score::draw(), {*move}}, kSecondThoughtShare);
    }
  }

  bool promises_more(const Line& line) const {
    return is_fault(judge(best().score, line.score)) || (best().score.is_loss() && !line.score.is_loss());
  }

  void consider(Line line, double share) {
    if (!tried_.insert(key_after(state_, line.moves.front())).second) return;
    if (!line.score.is_proved()) line = assessor_.move(state_, line.moves.front(), share_of(limits_, share));
    if (!rival_ || line.score > rival_->score) rival_ = std::move(line);
  }

  Assessor& assessor_;
  const GameState& state_;
  const Limits& limits_;
  Line played_;
  std::optional<Line> rival_;
  std::set<std::uint64_t> tried_;  ///< the positions that the moves so far lead to
  bool lost_ = false;              ///< it is proved that every move loses
};

std::optional<ForcedWin> forced_win(const Line& line, Side mover) {
  if (!line.score.is_proved()) return std::nullopt;
  return ForcedWin{line.score.is_win() ? mover : other(mover), line.score.plies(), line.moves};
}

}  // namespace

Judgement judge(Score played, Score best) {
  if (played >= best) return Judgement::best;

  // A slower win and a faster loss leave the result as it was.
  if (played.is_win() || best.is_loss()) return Judgement::good;

  const Judgement plain = by_what_is_given_away(best.expected() - played.expected());
  if (best.is_win()) {
    // Beside a long win, a move that looks nearly as good most likely wins too, by a proof out of reach.
    return best.plies() <= kPliesInSight || is_fault(plain) ? Judgement::missed_win : Judgement::good;
  }
  if (played.is_loss() && played.plies() <= kPliesInSight) {
    return is_fault(plain) ? Judgement::blunder : Judgement::inaccuracy;
  }
  return plain;
}

GameState GameReview::first_state() const {
  GameState state = record.replay();
  for (std::size_t undone = 0; undone < moves.size(); ++undone) state.undo();
  return state;
}

// The game is gone through backwards, so that each move is judged knowing what it allowed.
GameReview review_game(const GameRecord& record, const ReviewSettings& settings, const Control& control) {
  const std::optional<theory::BookExit> book = theory::book_exit(record, settings.search);
  if (auto saved = settings.use_saved ? saved_review(record) : std::nullopt) {
    saved->book = book;
    return *saved;
  }
  GameState state = record.replay();
  const std::vector<std::string> moves = state.moves();
  Limits limits = settings.limits;
  limits.cancelled = control.stop;
  if (!limits.any()) limits.seconds = kDefaultReviewSeconds;
  Assessor assessor(state.game(), settings.search, settings.seed);

  GameReview review{.record = record, .seed = settings.seed, .book = book};
  review.record.start = state.start();
  review.record.moves = moves;
  if (!record.ending) review.record.ending = state.ending();

  std::optional<Line> reply;
  if (!state.ending()) {
    reply = assessor.position(state, limits);
    review.forced_win = forced_win(*reply, state.side_to_move());
  }
  for (std::size_t number = moves.size(); number > settings.moves_left_out && !control.stop(); --number) {
    state.undo();
    const std::string& move = moves[number - 1];
    const Comparison comparison(assessor, state, limits,
                                reply ? preceded_by(move, *reply) : assessor.move(state, move, limits));
    if (control.stop()) break;
    const Line& played = comparison.played();
    review.moves.push_back({number, state.side_to_move(), move, played.score, played.moves, comparison.best(),
                            comparison.judgement()});
    ReviewedMove& reviewed = review.moves.back();
    if (is_fault(reviewed.judgement)) reviewed.reasons = reasons_for(state, reviewed, control.stop);
    reply = comparison.position();
    if (!reply->score.is_proved() && reply->moves.size() > kLongestLine) reply->moves.resize(kLongestLine);
    control.progress({"moves", review.moves.size(), moves.size() - settings.moves_left_out});
  }
  std::ranges::reverse(review.moves);
  review.complete = !control.stop();
  return review;
}

}  // namespace ringside
