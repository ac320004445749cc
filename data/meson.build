install_subdir(
  meson.current_source_dir(),
  install_dir: data_dir,
  strip_directory: true,
  exclude_files: 'meson.build',
  exclude_directories: 'completions',
)

# By this link the program finds its data from a build folder, wherever that is.
run_command('ln', '-sfn', meson.current_source_dir(), meson.current_build_dir() / 'shipped', check: false)
