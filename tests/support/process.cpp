#include <support/process.hpp>

#include <septet/engine/base/error.hpp>

#include <csignal>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

namespace septet::test {

Process::Process(const std::vector<std::string>& command, const ProcessOptions& options) {
    const std::string in = streams_.write("in", options.input);
    const std::string out = streams_.write("out", "");
    const std::string err = streams_.write("err", "");
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const std::string& argument : command) arguments.push_back(const_cast<char*>(argument.c_str()));
    arguments.push_back(nullptr);

    id_ = fork();
    if (id_ < 0) throw Error(command.front() + ": cannot be started");
    if (id_ > 0) return;

    dup2(open(in.c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(open(out.c_str(), O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
    dup2(open(err.c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    for (const auto& [name, value] : options.environment) {
        value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
    }
    if (options.folder.empty() || chdir(options.folder.c_str()) == 0) execvp(arguments.front(), arguments.data());
    _exit(127);
}

Process::~Process() {
    if (id_ == 0) return;
    send_signal(SIGTERM);
    waitpid(id_, nullptr, 0);
}

void Process::send_signal(int signal) const {
    if (id_ != 0) kill(id_, signal);
}

Outcome Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), streams_.read("err")};
}

Outcome run_program(const std::vector<std::string>& command, const ProcessOptions& options) {
    return Process(command, options).wait();
}

} // namespace septet::test
