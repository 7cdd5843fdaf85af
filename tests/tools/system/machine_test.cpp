#include <cstdlib>
#include <filesystem>

#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"
#include "tools/system/files.hpp"
#include "tools/system/machine.hpp"

namespace ringside {
namespace {

TEST_CASE("the CPU quota is the least of the enclosing control groups, rounded up") {
  const test::TempFolder root;
  for (const char* folder : {"proc/self", "sys/fs/cgroup/outer/inner", "sys/fs/cgroup/cpu,cpuacct"}) {
    std::filesystem::create_directories(root.file(folder));
  }
  root.write("proc/self/cgroup", "0::/outer/inner\n");
  root.write("sys/fs/cgroup/outer/inner/cpu.max", "max 100000\n");
  CHECK_FALSE(cpu_quota(root.path()));
  root.write("sys/fs/cgroup/outer/cpu.max", "250000 100000\n");
  CHECK(cpu_quota(root.path()) == 3);

  root.write("proc/self/cgroup", "5:memory:/outer\n4:cpu,cpuacct:/\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  CHECK(cpu_quota(root.path()) == 1);
}

/// Sets a variable of the environment for as long as it lives.
class Variable {
 public:
  Variable(const char* name, const std::string& value) : name_(name) {
    if (const char* old = std::getenv(name)) old_ = old;
    setenv(name, value.c_str(), 1);
  }
  ~Variable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> old_;
};

TEST_CASE("a Slurm job takes only the cores that it was given") {
  const Variable cores("SLURM_CPUS_PER_TASK", "1");
  CHECK(usable_cores() == 1);
}

TEST_CASE("the state folder is private, and never relative") {
  const test::TempFolder folder;
  const Variable home("HOME", folder.path());
  const Variable state("XDG_STATE_HOME", "relative");
  CHECK(state_folder() == folder.file(".local/state/ringside"));
  CHECK(std::filesystem::status(state_folder()).permissions() == std::filesystem::perms::owner_all);
}

}  // namespace
}  // namespace ringside
