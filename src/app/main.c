#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "app/commands/commands.h"
#include "app/log.h"

/* The first is the default. */
static const struct command *const commands[] = {
	&command_run,   &command_render, &command_check,  &command_scenes, &command_bench,
	&command_words, &command_sample, &command_manual, &command_probe,  &command_ctl,
};

static void print_help(void)
{
	puts("Usage: carom [COMMAND] [OPTION...]\n"
	     "\n"
	     "Balls that collide exactly, on the bare framebuffer.\n"
	     "\n"
	     "Commands:");
	for (size_t i = 0; i < LENGTH(commands); i++)
		printf("  %-8s %s%s\n", commands[i]->name, commands[i]->summary,
		       i == 0 ? " (the default)" : "");
	puts("\n"
	     "`carom COMMAND --help` lists a command's options, and `carom --version` gives the "
	     "version.\n"
	     "Exit status: 0 done; 1 failed while running; 2 bad arguments or configuration.");
}

static enum exit_status dispatch(char **argv)
{
	const char *word = argv[0] ? argv[0] : "-";
	if (!strcmp(word, "--help") || !strcmp(word, "-h") || !strcmp(word, "help")) {
		print_help();
		return EXIT_DONE;
	}
	if (!strcmp(word, "--version")) {
		puts("carom " CAROM_VERSION);
		return EXIT_DONE;
	}
	if (word[0] == '-')
		return command_execute(commands[0], argv);
	for (size_t i = 0; i < LENGTH(commands); i++) {
		if (!strcmp(word, commands[i]->name))
			return command_execute(commands[i], argv + 1);
	}
	log_line("there is no command \"%s\": see carom --help", word);
	return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
	/* A closed pipe or a full quota is an error to report, with the console given back. */
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);
	enum exit_status status = dispatch(argv + (argc > 0));
	if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_DONE) {
		log_line("cannot write to standard output: %s", strerror(errno));
		return EXIT_FAILED;
	}
	return status;
}
