#include "tools/records/game_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/support/json.hpp"

namespace ringside {
namespace {

/// Resuming cuts a damaged tail off, so no line of another kind of file may pass for one.
bool begins_like_a_game(std::string_view line) {
  constexpr std::string_view kBeginning = R"({"format")";
  line = line.substr(0, line.find_last_not_of('\0') + 1);
  return line.starts_with(kBeginning) || kBeginning.starts_with(line);
}

}  // namespace

bool GameFileReader::only_zeros_follow() {
  for (;;) {
    try {
      return !text_.next_content();
    } catch (const BadLine& line) {
      if (line.bytes.find_first_not_of('\0') != std::string::npos) return false;
    }
  }
}

std::optional<GameRecord> GameFileReader::next() {
  const auto ends_with_damage = [&](std::string_view line) {
    const DamagedTail tail{place(), text_.offset()};
    if ((has_games_ || begins_like_a_game(line)) && only_zeros_follow()) damaged_tail_ = tail;
    return damaged_tail_.has_value();
  };
  std::optional<TextLine> line;
  Json json;
  try {
    line = text_.next_content();
    if (!line) return std::nullopt;
    json = parse_json(line->text);
  } catch (const BadLine& bad) {
    const bool is_whole = bad.bytes.ends_with('}') && bad.bytes.find('\0') == std::string::npos;
    if (is_whole || !ends_with_damage(bad.bytes)) throw;
    return std::nullopt;
  } catch (const InputError& error) {
    if (!line) throw;
    const std::string where = place();
    if (ends_with_damage(line->text)) return std::nullopt;
    throw InputError(where + ": expected one whole game a line: " + error.what());
  }
  has_games_ = true;
  try {
    return parse_record(json);
  } catch (const InputError& error) {
    throw text_.error(error.what());
  }
}

GameFileWriter::GameFileWriter(std::string path, bool overwrite)
    : path_(std::move(path)), overwrite_(overwrite) {
  open_file();
}

void GameFileWriter::open_file() {
  struct stat status {};
  is_file_ = !stream_named(path_) && (stat(path_.c_str(), &status) != 0 || S_ISREG(status.st_mode));
  file_ = is_file_ ? Descriptor(open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, DEFFILEMODE))
                   : open_to_append(path_);
  if (!file_) throw InputError(failure_text("write", path_, errno));
  if (is_file_) lock_descriptor(file_, path_);
}

bool GameFileWriter::follow_path() {
  struct stat named {};
  struct stat ours {};
  if (!is_file_) return false;
  const bool both_exist = stat(path_.c_str(), &named) == 0 && fstat(file_.get(), &ours) == 0;
  if (both_exist && named.st_dev == ours.st_dev && named.st_ino == ours.st_ino) return false;
  file_ = Descriptor();
  open_file();
  return true;
}

std::uint64_t GameFileWriter::size() const {
  struct stat status {};
  return is_file_ && fstat(file_.get(), &status) == 0 ? status.st_size : 0;
}

void GameFileWriter::truncate(std::uint64_t bytes) {
  if (size() > bytes && ftruncate(file_.get(), static_cast<off_t>(bytes)) != 0) {
    throw std::runtime_error(failure_text("write", path_, errno));
  }
}

std::string GameFileWriter::set_aside(const DamagedTail& tail) {
  std::string path = path_ + ".damaged";
  const Descriptor aside = open_to_append(path);
  bool kept = lseek(file_.get(), static_cast<off_t>(tail.offset), SEEK_SET) >= 0;
  char last = '\n';
  for (std::string bytes; kept && read_more(file_, path_, bytes); bytes.clear()) {
    kept = write_all(aside.get(), bytes);
    last = bytes.back();
  }
  if (!kept || !write_all(aside.get(), last == '\n' ? "" : "\n") || fsync(aside.get()) != 0) {
    throw std::runtime_error(failure_text("write", path, errno));
  }
  truncate(tail.offset);
  return path;
}

void GameFileWriter::begin() {
  if (std::exchange(overwrite_, false)) truncate(0);
}

void GameFileWriter::append(const GameRecord& record) {
  follow_path();
  begin();
  const std::uint64_t size_before = size();
  char last = '\n';
  const bool inside_a_line = size_before > 0 &&
                             pread(file_.get(), &last, 1, static_cast<off_t>(size_before - 1)) == 1 &&
                             last != '\n';
  if (write_all(file_.get(), (inside_a_line ? "\n" : "") + json_text(record_json(record)) + '\n')) return;
  const std::string message = failure_text("write", path_, errno);
  truncate(size_before);
  throw std::runtime_error(message);
}

}  // namespace ringside
