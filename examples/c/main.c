// Prints the winning moves from 5 8, a batch of verdicts, a large pair and an error's message.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <wythoff/wythoff.h>

static wythoff_error error;

static wythoff_status check(wythoff_status status) {
  if (status != WYTHOFF_OK && status != WYTHOFF_END) {
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
  }
  return status;
}

int main(void) {
  wythoff_game* classic;
  check(wythoff_game_new(NULL, 0, &classic, &error));

  wythoff_iterator* moves;
  check(wythoff_winning_moves(classic, 5, 8, &moves, &error));
  for (uint64_t a, b; check(wythoff_next(moves, &a, &b, &error)) != WYTHOFF_END;) {
    printf("%" PRIu64 " %" PRIu64 "\n", a, b);
  }
  wythoff_iterator_free(moves);

  const uint64_t first[] = {3, 8, 7};
  const uint64_t second[] = {5, 4, 4};
  uint8_t losing[3];
  check(wythoff_are_losing(classic, first, second, 3, losing, &error));
  printf("%d %d %d\n", losing[0], losing[1], losing[2]);

  char *lower, *upper;
  check(wythoff_pair_str(classic, "10^20", &lower, &upper, &error));
  printf("%s %s\n", lower, upper);
  wythoff_free(lower);
  wythoff_free(upper);
  wythoff_game_free(classic);

  const char* settings[] = {"misere", "k=-1"};
  wythoff_game* variant = NULL;
  if (wythoff_game_new(settings, 2, &variant, &error) == WYTHOFF_INVALID_ARGUMENT) {
    printf("refused %s\n", error.message);
  }
  wythoff_game_free(variant);
}
