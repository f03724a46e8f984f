"""The More sheet's forms, file fields and cropper."""
