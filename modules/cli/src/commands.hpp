#pragma once

// Each subcommand is a `main` of its own, whose `argv[0]` is "septet NAME". What it throws is printed.
namespace septet::cli {

int new_project(int argc, char** argv);
int run_game(int argc, char** argv);
int pack(int argc, char** argv);
int play(int argc, char** argv);
int map(int argc, char** argv);
int model(int argc, char** argv);
int script(int argc, char** argv);
int bake(int argc, char** argv);
int relay(int argc, char** argv);
int check(int argc, char** argv);

} // namespace septet::cli
