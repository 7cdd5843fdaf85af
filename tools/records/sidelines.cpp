#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/records/move_list.hpp"

namespace ringside::move_list {
namespace {

/// Sidelines that lie deeper in parentheses stay text.
constexpr int kMaxSidelineDepth = 32;

using Nodes = std::vector<std::size_t>;

std::optional<WrittenGame> scan_sideline(const std::string& text) {
  const std::vector<std::string> words = words_of(text.substr(0, text.find_first_of("({\n")));
  if (words.empty() || !(is_move_number(words[0]) || looks_like_move(words[0]))) return std::nullopt;
  try {
    return scan(text);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

class Annotator {
 public:
  Annotator(const GameRecord& record, const std::vector<Comment>& comments) : state_(record.replay()) {
    while (state_.plies() > 0) state_.undo();
    const Nodes line = study_.set_main_line(record);
    if (!record.ending) open_end_ = line.back();
    add_comments(line, comments, 0);
  }

  const Study& study() const { return study_; }

 private:
  /// `state_` is at the first node of the line, before and after.
  void add_comments(const Nodes& line, const std::vector<Comment>& comments, int depth) {
    std::size_t ply = 0;
    for (const Comment& comment : comments) {
      while (ply < comment.ply) state_.play(study_.nodes[line[++ply]].move);
      const bool may_be_sideline =
          comment.in_parentheses && depth < kMaxSidelineDepth && ++tried_ <= Study::kMaxMoves;
      const auto sideline = may_be_sideline ? scan_sideline(comment.text) : std::nullopt;
      if (sideline && add_sideline(line, ply, *sideline, depth + 1)) continue;
      add_text(line[depth > 0 && ply == 0 ? 1 : ply], comment.text);
    }
    for (; ply > 0; --ply) state_.undo();
  }

  /// It takes the place of the move before it, or else follows that move.
  bool add_sideline(const Nodes& line, std::size_t ply, const WrittenGame& sideline, int depth) {
    if (ply > 0) {
      state_.undo();
      const bool added = branch(line[ply - 1], sideline, depth);
      state_.play(study_.nodes[line[ply]].move);
      if (added) return true;
    }
    return branch(line[ply], sideline, depth);
  }

  bool branch(std::size_t node, const WrittenGame& sideline, int depth) {
    const std::vector<std::string> moves = legal_moves_of(sideline);
    if (moves.empty() || study_.nodes.size() + moves.size() > Study::kMaxMoves || extends_game(node, moves))
      return false;
    Nodes line = {node};
    for (const std::string& move : moves) line.push_back(study_.grow(line.back(), move));
    add_comments(line, sideline.comments, depth);
    if (sideline.result) add_text(line.back(), result_text(*sideline.result));
    return true;
  }

  /// Written our way, or none unless all are legal.
  std::vector<std::string> legal_moves_of(const WrittenGame& sideline) {
    const std::size_t plies = state_.plies();
    std::vector<std::string> moves;
    try {
      for (const Entry& move : sideline.moves) moves.push_back(state_.play(move.text));
    } catch (const InputError&) {
      moves.clear();
    }
    while (state_.plies() > plies) state_.undo();
    return moves;
  }

  /// In a tree, whatever follows the last move of an unfinished game is its main line.
  bool extends_game(std::optional<std::size_t> node, const std::vector<std::string>& moves) const {
    for (auto move = moves.begin(); node && move != moves.end(); node = study_.child(*node, *move++)) {
      if (node == open_end_) return true;
    }
    return false;
  }

  void add_text(std::size_t node, std::string_view text) {
    Json& comment = study_.nodes[node].notes["comment"];
    const std::string more = join(split(text, "\n"), " ");
    if (comment.is_null()) {
      comment = more;
    } else {
      comment.get_ref<std::string&>() += '\n' + more;
    }
  }

  GameState state_;
  Study study_;
  std::optional<std::size_t> open_end_;
  std::size_t tried_ = 0;
};

}  // namespace

Study annotated(const GameRecord& record, const std::vector<Comment>& comments) {
  return Annotator(record, comments).study();
}

}  // namespace ringside::move_list
