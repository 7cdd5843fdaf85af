#include "tools/match/players/ugi_client.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "engine/text.hpp"
#include "tools/match/players/ugi_notation.hpp"
#include "tools/support/numbers.hpp"
#include "tools/support/stopwatch.hpp"
#include "tools/system/signals.hpp"

namespace ringside::ugi {
namespace {

constexpr std::size_t kMaxEngineLineBytes = kMib;
constexpr std::size_t kMaxAnswerBytes = 16 * kMib;
constexpr std::size_t kMaxRemarkBytes = 300;
constexpr std::size_t kMaxListedOptions = 1000;
constexpr std::size_t kMostRemarks = 20;
constexpr double kPollSeconds = 0.02;
constexpr double kQuitSeconds = 0.25;
constexpr double kMaxNodes = 1e18;
constexpr double kMaxPly = 1e4;

/// The finite number that follows the word `key`.
std::optional<double> number_after(const std::vector<std::string>& words, std::string_view key) {
  const auto found = std::ranges::find(words, key);
  if (words.end() - found < 2) return std::nullopt;
  char* end = nullptr;
  const double number = std::strtod(found[1].c_str(), &end);
  if (*end != '\0' || !std::isfinite(number)) return std::nullopt;
  return number;
}

/// The first is ours, and the others are those of Helios.
bool is_refusal(std::string_view line) {
  const std::string lower = lower_case(line);
  return lower.starts_with(kErrorPrefix) || lower.starts_with("unknown command") ||
         lower.find("failed") != std::string::npos;
}

}  // namespace

Client::Client(const PlayerSpec& spec, const Patience& patience, std::function<void(std::string_view)> log)
    : process_(spec.command, spec.arguments, spec.directory),
      log_(std::move(log)),
      label_(fmt::format("{} ({})", spec.name, process_.id())) {
  send("ugi");
  read_until("ugiok", patience, [&](const Words& words) {
    if (words.size() > 1 && words[0] == "option" && options_.size() < kMaxListedOptions) {
      options_.insert(words[1]);
    }
  });
}

void Client::log(char direction, std::string_view line) const {
  if (log_) log_(printable(fmt::format("{} {} {}", label_, direction, trim(line))));
}

void Client::hear(const Words& words) {
  const bool is_protocol = words[0] == "option" || words[0] == "ugiok" || words[0] == "readyok" ||
                           words[0] == "bestmove" ||
                           (words[0] == "info" && (words.size() < 2 || words[1] != "string"));
  if (is_protocol || has_searched_ || says_.size() == kMostRemarks) return;
  says_.push_back(printable(join(words, " ").substr(0, kMaxRemarkBytes)));
}

void Client::send(std::string_view command) {
  log('<', command);
  process_.send_line(command);
}

void Client::set_option(std::string_view name, std::string_view value) {
  send(fmt::format("setoption {} {}", name, value));
}

std::optional<std::string> Client::synchronize(const Patience& patience) {
  send("isready");
  std::optional<std::string> error;
  read_until("readyok", patience, [&](const Words& words) {
    const std::string whole = join(words, " ");
    std::string_view line = whole;
    if (error || !is_refusal(line)) return;
    take_prefix(line, kErrorPrefix);
    error = printable(trim(line).substr(0, kMaxRemarkBytes));
  });
  return error;
}

Answer Client::search(std::string_view go_command, const Patience& patience) {
  send(go_command);
  Answer answer;
  read_until("bestmove", patience, [&](const Words& words) {
    const bool is_info = words.size() > 1 && words[0] == "info" && words[1] != "string";
    if (!is_info && words[0] != "bestmove") return;
    if (!is_info && words.size() > 1) answer.move = words[1];
    if (const auto score = number_after(words, "score")) answer.score = score;
    if (const auto ply = number_after(words, "ply")) {
      answer.depth = static_cast<int>(std::clamp(*ply, 0.0, kMaxPly));
    }
    if (const auto nodes = number_after(words, "nodes")) {
      answer.nodes = static_cast<std::uint64_t>(std::clamp(*nodes, 0.0, kMaxNodes));
    }
  });
  has_searched_ = true;
  return answer;
}

void Client::quit() {
  process_.send_line("quit");  // not logged, since a destructor calls this and the log may throw
  process_.wait_for_exit(kQuitSeconds);
}

void Client::read_until(std::string_view last_word, const Patience& patience,
                        const std::function<void(const Words&)>& visit) {
  Stopwatch watch;
  int suspended = suspensions();
  const std::size_t bytes_before = process_.bytes_read();
  bool told_to_stop = false;
  for (;;) {
    // The time is read before the pipe, so that an engine never pays for a pause of ours.
    const double waited = watch.seconds();
    const std::optional<std::string> line = process_.read_line(kPollSeconds);
    if (const Words words = split(line.value_or(""), " \t\r"); !words.empty()) {
      log('>', *line);
      hear(words);
      visit(words);
      if (words[0] == last_word) return;
    }
    if (process_.ended()) throw EngineFailure(Reason::crash, process_.how_it_ended());
    if (process_.bytes_waiting() > kMaxEngineLineBytes ||
        process_.bytes_read() - bytes_before > kMaxAnswerBytes) {
      throw EngineFailure(Reason::crash, "flooded its output");
    }
    if (patience.cancelled && patience.cancelled()) throw EngineFailure(Reason::time, "was interrupted");
    if (const int now = suspensions(); std::exchange(suspended, now) != now) {
      watch = {};
    } else if (waited > patience.seconds && (!line || process_.bytes_waiting() == 0)) {
      throw EngineFailure(Reason::time,
                          fmt::format("gave no {} within {:.3g} s", last_word, patience.seconds));
    } else if (!told_to_stop && patience.stop_after && waited > *patience.stop_after) {
      send("stop");
      told_to_stop = true;
    }
  }
}

}  // namespace ringside::ugi
