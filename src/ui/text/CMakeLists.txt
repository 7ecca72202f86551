add_layer(text POSIX USES check exercises parse player print store FOLDERS check)
