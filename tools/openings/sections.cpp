#include "tools/openings/sections.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/gyges/gyges.hpp"
#include "engine/text.hpp"
#include "tools/cli/format.hpp"

namespace ringside::theory {
namespace {

using io::Json;

constexpr std::size_t kMostBoards = 5;

std::string text_of(const Json& text) { return text.is_null() ? "" : text.get<std::string>(); }
std::string line_of(const Json& moves) { return join(moves.get<std::vector<std::string>>(), " "); }
std::string rule_text(const Json& answer) {
  return answer["setup_rows"] == 1 ? "the home-row rule" : "the two-row rule";
}

std::string score_of(const Json& row) {
  return row["proven"].is_null() ? percent_text(row["score"])
                                 : cli::score_text(cli::parse_score(row["proven"]));
}

GameState game_after(const Json& answer, const std::string& south, const std::string& north) {
  GameState game(gyges::Gyges::kName, {answer["setup_rows"], answer["allow_null_moves"]});
  game.play(south);
  game.play(north);
  return game;
}

/// Leaves out the columns that are empty in every row.
void drop_empty_columns(Section& section) {
  for (std::size_t column = section.headings.size(); column-- > 0;) {
    if (std::ranges::any_of(section.rows, [&](const auto& row) { return !row[column].empty(); })) continue;
    const auto offset = static_cast<std::ptrdiff_t>(column);
    section.headings.erase(section.headings.begin() + offset);
    for (auto& row : section.rows) row.erase(row.begin() + offset);
  }
}

Section ranking(std::string title, const Json& rows, const std::string& subject, const std::string& answer) {
  Section section{.title = std::move(title),
                  .headings = {"Rank", subject, "Score", "Basis", "Games", "Interval", "Average", answer}};
  for (const Json& row : rows) {
    section.rows.push_back(
        {cli::count_text(row["rank"]), row["setup"], score_of(row), row["basis"],
         row["games"] == 0 ? "" : cli::count_text(row["games"]), interval_text(row["interval"]),
         row.contains("average") ? percent_text(row["average"]) : "", text_of(row["best_reply"])});
  }
  drop_empty_columns(section);
  return section;
}

/// Draws the first rows, but not their mirror images, which share their ranks.
void illustrate(Section& section, const Json& rows,
                const std::function<GameState(const Json& row)>& game_of) {
  for (std::size_t i = 0; i < rows.size() && section.boards.size() < kMostBoards; ++i) {
    if (i > 0 && rows[i]["rank"] == rows[i - 1]["rank"]) continue;
    section.boards.push_back({"Rank " + cli::count_text(rows[i]["rank"]), game_of(rows[i])});
  }
}

Section south_section(std::string title, const Json& answer) {
  Section section = ranking(std::move(title), answer["setups"], "Set-up", "Best reply");
  section.paragraphs = {
      "The score is South's against North's best reply, with the 95% interval of any games. The average is "
      "the "
      "network's guess over the replies that survive three plies. Mirror images share a rank."};
  illustrate(section, answer["setups"],
             [&](const Json& row) { return game_after(answer, row["setup"], row["best_reply"]); });
  return section;
}

std::string replies_summary(const Json& answer) {
  const Json& replies = answer["replies"];
  std::vector<std::string> parts;
  for (const auto& [field, verb] : {std::pair("lost", "lose"), std::pair("won", "win")}) {
    for (const Json& group : replies[field])
      parts.push_back(
          fmt::format("{} {} in {}", cli::count_text(group["count"]), verb, group["plies"].get<int>()));
  }
  parts.push_back(cli::count_text(replies["open"]) + " are still open");
  if (replies["unsolved"] != 0) parts.push_back(cli::count_text(replies["unsolved"]) + " were not reached");
  return fmt::format("Of North's {} replies, solved to {}: {}. Plies count from South's first move.",
                     cli::count_text(answer["total"]), cli::count_text(answer["max_plies"], "ply", "plies"),
                     join(parts, ", "));
}

Section replies_section(std::string title, const Json& answer, const Json& rows, const std::string& south) {
  Section section = ranking(std::move(title), rows, "Reply", "South's move");
  section.paragraphs = {replies_summary(answer) + " Scores are North's."};
  illustrate(section, rows, [&](const Json& row) { return game_after(answer, south, row["setup"]); });
  return section;
}

Section traps_section(const Json& answer, const std::string& south) {
  Section section{.title = "Traps"};
  if (answer["traps"].empty()) {
    section.paragraphs = {"No reply was found to lose by force."};
    return section;
  }
  section.paragraphs = {
      "Each first move beats at least so many replies, of which this one looks the most natural."};
  section.headings = {"Trap", "Replies", "Such as", "Win in", "Line"};
  for (const Json& trap : answer["traps"]) {
    const std::string number = std::to_string(section.rows.size() + 1);
    section.rows.push_back({number, cli::count_text(trap["count"]), trap["reply"],
                            cli::count_text(trap["plies"]), line_of(trap["line"])});
    section.boards.push_back({"Trap " + number, game_after(answer, south, trap["reply"])});
  }
  return section;
}

std::vector<Section> report_sections(const Json& answer) {
  const Json& row = answer["setups"][0];
  const std::string south = row["setup"];
  const std::string title = fmt::format("{} ranks {} of {} under {}", south, cli::count_text(row["rank"]),
                                        cli::count_text(answer["total"]), rule_text(answer));
  Section moves{.title = "Best first moves against " + text_of(row["best_reply"]),
                .headings = {"Move", "Score", "Line"}};
  for (const Json& line : answer["first_moves"])
    moves.rows.push_back(
        {line["move"], cli::score_text(cli::parse_score(line["score"])), line_of(line["pv"])});
  return {south_section(title, answer),
          replies_section("Best replies", answer, answer["best_replies"], south),
          ranking("Worst replies", answer["worst_replies"], "Reply", "South's move"),
          traps_section(answer, south), moves};
}

Section rushi_section(const Json& answer) {
  Section section =
      ranking("First moves in " + text_of(answer["position"]), answer["setups"], "Move", "Best reply");
  section.paragraphs = {
      fmt::format("Scores are for the side to move, from a search to depth {}.", answer["depth"].get<int>())};
  section.boards.push_back(
      {"The layout", GameState(text_of(answer["game"]), {}, text_of(answer["position"]))});
  return section;
}

Section pairs_section(const Json& answer) {
  Section section{"Every pair of home-row set-ups, scored for South",
                  answer["notes"],
                  {"South", "North", "Proved", "Search", "Games", "Self-play", "Interval"}};
  for (const Json& pair : answer["pairs"]) {
    const bool proved = !pair["proven"].is_null();
    const bool played = pair["games"] != 0;
    section.rows.push_back(
        {pair["south"], pair["north"], proved ? score_of(pair) : "",
         proved ? "" : percent_text(pair["estimate"]), played ? cli::count_text(pair["games"]) : "",
         played ? percent_text(pair["record"]["score"]) : "", interval_text(pair["interval"])});
  }
  return section;
}

}  // namespace

std::string percent_text(double score) { return fmt::format("{:.1f}%", 100 * score); }

std::string interval_text(const Json& interval) {
  if (interval.is_null()) return "";
  return fmt::format("{:.0f}-{:.0f}%", std::floor(100 * interval[0].get<double>()),
                     std::ceil(100 * interval[1].get<double>()));
}

std::vector<Section> sections_of(const Json& answer) {
  if (answer.contains("position")) return {rushi_section(answer)};
  if (answer.contains("pairs")) return {pairs_section(answer)};
  if (answer.contains("against")) {
    const std::string south = answer["against"];
    return {replies_section(fmt::format("Replies to {} under {}", south, rule_text(answer)), answer,
                            answer["setups"], south)};
  }
  std::vector<Section> sections =
      answer.contains("traps")
          ? report_sections(answer)
          : std::vector{south_section("South's set-ups under " + rule_text(answer), answer)};
  sections.push_back({"What the table holds", answer["notes"]});
  return sections;
}

}  // namespace ringside::theory
