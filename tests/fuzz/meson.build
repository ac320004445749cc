fuzz_targets = ['encounter', 'save', 'command', 'dice', 'import']

fuzz_sources = files('../support/forge.c', 'fuzz.c')
foreach name : fuzz_targets
  fuzz_sources += files(name + '.c')
endforeach

unit_sources += fuzz_sources + files('replay.c')

if get_option('fuzzers')
  targets = static_library(
    'targets',
    fuzz_sources,
    c_args: test_arguments,
    include_directories: '..',
    dependencies: engine,
  )
  foreach name : fuzz_targets
    executable(
      name,
      'driver.c',
      c_args: '-Dfuzz_target=fuzz_' + name,
      include_directories: '..',
      link_args: '-fsanitize=fuzzer',
      link_with: targets,
      dependencies: engine,
    )
  endforeach
endif
